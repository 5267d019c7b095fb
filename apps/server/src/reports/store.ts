import type { Database } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { KEPT } from '../platform/limits.ts';
import { isSecret } from '../platform/secrets.ts';
import { deletePlayer, PLAIN_RESULT } from './statements.ts';
import {
  lessonId,
  type Records,
  type ReportKind,
  type ReportRecord,
  type StoredPlayer,
  type StoredReport,
  type StoredResult,
} from './stored.ts';

const REPORTS = `SELECT id, kind, room, key_hash AS "keyHash", revision, created_at AS "createdAt",
  updated_at AS "updatedAt", used_at AS "usedAt", doc FROM reports`;

const PLAYERS = `SELECT players.id, person, COALESCE(alias, name) AS name, started_at AS "startedAt", played_at AS "playedAt"
  FROM report_players AS players JOIN people ON people.id = person`;

const RESULTS = 'SELECT player, language, outcome, doc FROM results';

type ReportRow = Omit<ReportRecord, 'lasting'> & { room: string | null; doc: string };

interface ResultRow extends Pick<StoredResult, 'language' | 'outcome'> {
  player: string;
  doc: string;
}

const reportFrom = ({ room, doc, ...row }: ReportRow) => ({
  ...JSON.parse(doc),
  ...row,
  lasting: room === null,
});

function resultFrom({ language, outcome, doc }: ResultRow): StoredResult {
  return { ...PLAIN_RESULT, ...JSON.parse(doc), language, outcome };
}

/** Reports, with their players and results. What rooms add to them is written by `recordReport`. */
export class ReportStore {
  constructor(private readonly db: Database) {}

  /** `Doc` is what that kind of report keeps in its document. */
  async find<Doc = StoredReport>(kind: ReportKind, id: string): Promise<(Doc & ReportRecord) | undefined> {
    if (!isSecret(id)) return undefined;
    const [row] = await this.db.read<ReportRow>(`${REPORTS} WHERE id = ? AND kind = ?`, id, kind);
    return row && reportFrom(row);
  }

  /** That of a room which had this code, and which the token's holder made or was the last to host. */
  async lesson(code: string, tokenHash: string): Promise<StoredReport | undefined> {
    const sql = `${REPORTS} WHERE code = ? AND (id = ? OR key_hash = ?)`;
    const [row] = await this.db.read<ReportRow>(sql, code, lessonId(code, tokenHash), tokenHash);
    return row && reportFrom(row);
  }

  /** In the order in which they started. */
  players(report: string): Promise<StoredPlayer[]> {
    return this.db.read(`${PLAYERS} WHERE players.report = ? ORDER BY arrival, players.id`, report);
  }

  /** Whose go at homework had this room, which may be gone by now. */
  async playerIn(code: string, tokenHash: string): Promise<{ report: string; id: string } | undefined> {
    const sql = 'SELECT report, id FROM report_players WHERE code = ? AND token_hash = ?';
    return (await this.db.read<{ report: string; id: string }>(sql, code, tokenHash))[0];
  }

  async results(report: string, player: string): Promise<StoredResult[]> {
    const sql = `${RESULTS} WHERE report = ? AND player = ? ORDER BY number`;
    return (await this.db.read<ResultRow>(sql, report, player)).map(resultFrom);
  }

  async records(report: string): Promise<Records> {
    const results = new Map<string, StoredResult[]>();
    for (const row of await this.db.read<ResultRow>(
      `${RESULTS} WHERE report = ? ORDER BY player, number`,
      report,
    )) {
      const own = results.get(row.player) ?? [];
      own.push(resultFrom(row));
      results.set(row.player, own);
    }
    return { results, players: await this.players(report) };
  }

  /** Puts the reports' expiry off. */
  noteUse(...reports: ReportRecord[]): Promise<void> {
    return noteUse(this.db, 'reports', reports);
  }

  async delete(id: string): Promise<void> {
    await this.db.write(['DELETE FROM reports WHERE id = ?', id]);
  }

  async deletePlayer(report: string, id: string): Promise<void> {
    await this.db.write(...deletePlayer(report, id));
  }

  /** The codes of some rooms whose pupil or homework has been deleted. */
  async abandonedRooms(): Promise<string[]> {
    const sql = 'SELECT code FROM pupil_rooms WHERE report IS NULL LIMIT 200';
    return (await this.db.read<{ code: string }>(sql)).map(({ code }) => code);
  }

  async expire(expiry: Expiry): Promise<void> {
    const kept = { lesson: KEPT.report, homework: KEPT.report, challenge: KEPT.challenge };
    for (const [kind, keptFor] of Object.entries(kept)) {
      const where = `reports.kind = '${kind}' AND room IS NULL`;
      await expiry.sweep({ kind, table: 'reports', id: 'id', where, keptFor, atOnce: 5 });
    }
  }

  async measure(fullness: Fullness): Promise<void> {
    const sql = 'SELECT COUNT(*) AS count FROM reports WHERE kind = ? AND room IS NULL';
    for (const [cap, kind] of [
      ['assignments', 'homework'],
      ['challenges', 'challenge'],
    ] as const) {
      const [row] = await this.db.read<{ count: number }>(sql, kind);
      fullness.note(cap, row?.count ?? 0);
    }
  }
}
