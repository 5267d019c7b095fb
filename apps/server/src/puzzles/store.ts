import { type Entry, type Room, type Settings, standingOf } from '@hangman/engine';
import type { ChallengeResult } from '@hangman/protocol';
import type { Database, Statement } from '../platform/database/database.ts';
import { CAPS, KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';

export interface StoredChallenge {
  id: string;
  keyHash: string;
  by: string;
  entry: Entry;
  settings: Pick<Settings, 'accents' | 'misses' | 'picture' | 'filter'> & { language: string };
}

const DAILIES_WITHOUT_REPEAT = 365;
const ALL_DAILIES = `SELECT 'en' AS language, date, phrase FROM dailies
  UNION ALL SELECT language, date, phrase FROM language_dailies`;

/** Written with the challenger's room, so that the two never disagree. It outlives the room. */
export function recordChallenger({ puzzle, code, seats, round }: Room): Statement[] {
  if (puzzle?.kind !== 'challenge' || round.status === 'choosing') return [];
  const { status, board, wrong, misses } = standingOf(round.play);
  const result: ChallengeResult = {
    name: seats[0]?.name ?? '',
    status,
    board,
    wrong,
    misses,
    again: puzzle.again,
  };
  return [
    ['UPDATE challenges SET used_at = ? WHERE id = ?', Date.now(), puzzle.id],
    [
      `INSERT INTO challenge_results SELECT id, ?, used_at, ? FROM challenges WHERE id = ?
       ON CONFLICT (challenge, code) DO UPDATE SET doc = excluded.doc`,
      code,
      JSON.stringify(result),
      puzzle.id,
    ],
  ];
}

/** Daily puzzles and challenges. */
export class PuzzleStore {
  constructor(
    private readonly db: Database,
    private readonly mostChallenges: number,
  ) {}

  /** The date's phrase in a language. The first node that is asked picks it for all. `recent` is newest first. */
  async daily(date: string, pick: (recent: string[]) => string, language = 'en'): Promise<string> {
    const rows = `SELECT phrase FROM (${ALL_DAILIES}) AS days WHERE language = ?`;
    const [row] = await this.db.read<{ phrase: string }>(`${rows} AND date = ?`, language, date);
    if (row) return row.phrase;
    const sql = `${rows} ORDER BY date DESC LIMIT ?`;
    const recent = await this.db.read<{ phrase: string }>(sql, language, DAILIES_WITHOUT_REPEAT);
    const picked = pick(recent.map(({ phrase }) => phrase));
    await this.db.write(
      language === 'en'
        ? ['INSERT INTO dailies VALUES (?, ?) ON CONFLICT DO NOTHING', date, picked]
        : ['INSERT INTO language_dailies VALUES (?, ?, ?) ON CONFLICT DO NOTHING', language, date, picked],
    );
    return this.daily(date, pick, language);
  }

  async addChallenge({ id, keyHash, ...doc }: StoredChallenge): Promise<void> {
    const sql = 'INSERT INTO challenges SELECT ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM challenges) < ?';
    const added = await this.db.write([
      sql,
      id,
      keyHash,
      Date.now(),
      JSON.stringify(doc),
      this.mostChallenges,
    ]);
    if (!added) throw refusal('full.challenges');
  }

  async challenge(id: string): Promise<StoredChallenge | undefined> {
    const sql = 'SELECT key_hash, doc FROM challenges WHERE id = ?';
    const [row] = await this.db.read<{ key_hash: string; doc: string }>(sql, id);
    return row && { ...JSON.parse(row.doc), id, keyHash: row.key_hash };
  }

  /** The latest results, newest first. */
  async results(id: string): Promise<ChallengeResult[]> {
    const sql =
      'SELECT doc FROM challenge_results WHERE challenge = ? ORDER BY started_at DESC, code LIMIT ?';
    return (await this.db.read<{ doc: string }>(sql, id, CAPS.challengers)).map(({ doc }) => JSON.parse(doc));
  }

  async expire(now: number): Promise<void> {
    await this.db.write(['DELETE FROM challenges WHERE used_at < ?', now - KEPT.challenge]);
  }
}
