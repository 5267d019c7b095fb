import { alphabetOf, type Entry, lengthsOf } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import type { Database, Statement } from '../platform/database/database.ts';
import { DAY, KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, isSecret } from '../platform/secrets.ts';

/** A short list that never changes: a homework's words, or some to play again. Its id is a secret. */
export interface WordSet {
  id: string;
  name: string;
  language: string;
  entries: Entry[];
}

/** Asking twice for the same words makes one set. `secret` keeps its id from being worked out. */
export function wordSetOf(secret: string, contents: Omit<WordSet, 'id'>): WordSet {
  return { id: hashOf(`${secret} ${JSON.stringify(contents)}`), ...contents };
}

export function summaryOfSet({ id, name, language, entries }: WordSet): ListSummary {
  const lengths = lengthsOf(entries, alphabetOf(language));
  return { id, name, language, group: 'own', size: entries.length, lengths };
}

/** A set that belongs to a report lasts as long as the report does. */
export function insertWordSet({ id, ...doc }: WordSet, report: string): Statement {
  return ['INSERT INTO word_sets VALUES (?, ?, ?, ?)', id, report, Date.now(), JSON.stringify(doc)];
}

export class WordSets {
  constructor(
    private readonly db: Database,
    private readonly mostSets: number,
  ) {}

  /** Finding a set puts its expiry off. */
  async find(id: string): Promise<WordSet | undefined> {
    if (!isSecret(id)) return undefined;
    const sql = 'SELECT used_at, doc FROM word_sets WHERE id = ?';
    const [row] = await this.db.read<{ used_at: number; doc: string }>(sql, id);
    if (row && Date.now() - row.used_at >= DAY)
      await this.db.write(['UPDATE word_sets SET used_at = ? WHERE id = ?', Date.now(), id]);
    return row && { ...JSON.parse(row.doc), id };
  }

  async add({ id, ...doc }: WordSet, report?: string): Promise<void> {
    const sql = `INSERT INTO word_sets SELECT ?, (SELECT id FROM reports WHERE id = ?), ?, ?
      WHERE (SELECT COUNT(*) FROM word_sets) < ? ON CONFLICT DO NOTHING`;
    const added = await this.db.write([
      sql,
      id,
      report ?? null,
      Date.now(),
      JSON.stringify(doc),
      this.mostSets,
    ]);
    if (!added && !(await this.find(id))) throw refusal('full.lists');
  }

  async expire(now: number): Promise<void> {
    await this.db.write([
      'DELETE FROM word_sets WHERE report IS NULL AND used_at < ?',
      now - KEPT.report - DAY,
    ]);
  }
}
