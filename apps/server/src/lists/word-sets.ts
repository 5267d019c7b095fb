import { alphabetOf, type Entry, lengthsOf } from '@hangman/engine';
import { HOMEWORK, type ListSummary } from '@hangman/protocol';
import { countOf, type Database, type Statement } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, isSecret, newSecret } from '../platform/secrets.ts';

/** A short list that never changes: a homework's words, or some to play again. Its id is a secret. */
export interface WordSet {
  id: string;
  name: string;
  language: string;
  entries: Entry[];
}

export function summaryOfSet({ id, name, language, entries }: WordSet): ListSummary {
  const lengths = lengthsOf(entries, alphabetOf(language));
  return { id, name, language, group: 'own', size: entries.length, lengths };
}

/** A set that belongs to a report lasts as long as the report does. */
export function insertWordSet({ id, ...doc }: WordSet, report: string | null): Statement {
  const sql = 'INSERT INTO word_sets (id, report, used_at, doc) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
  return [sql, id, report, Date.now(), JSON.stringify(doc)];
}

/** The others go with their report or room, and those have caps of their own. */
const FREE_STANDING = 'report IS NULL AND room IS NULL';

export class WordSets {
  constructor(
    private readonly db: Database,
    private readonly fullness: Fullness,
  ) {}

  /** Finding a set puts its expiry off. */
  async find(id: string): Promise<WordSet | undefined> {
    if (!isSecret(id)) return undefined;
    const sql = 'SELECT used_at, doc FROM word_sets WHERE id = ?';
    const [row] = await this.db.read<{ used_at: number; doc: string }>(sql, id);
    if (row) await noteUse(this.db, 'word_sets', [{ id, usedAt: row.used_at }]);
    return row && { ...JSON.parse(row.doc), id };
  }

  /**
   * Makes a list of the first words, of those in the first one's language. Asking twice makes one list, whose id
   * `secret` keeps from being worked out.
   */
  async addHardWords(
    secret: string,
    name: string,
    words: { entry: Entry; language: string }[],
    count: number = HOMEWORK.words,
  ): Promise<ListSummary> {
    const language = words[0]?.language;
    if (!language) throw refusal('nothing_missed');
    const entries = words
      .filter((word) => word.language === language)
      .slice(0, count)
      .map(({ entry }) => entry);
    const contents = { name, language, entries };
    const set = { id: hashOf(`${secret} ${JSON.stringify(contents)}`), ...contents };
    if (!(await this.find(set.id))) {
      if (await this.measure(this.fullness)) throw refusal('full.hard_words');
      await this.db.write(insertWordSet(set, null));
    }
    return summaryOfSet(set);
  }

  /** Words that go with one room. `create` makes the room, with the statement from `giveTo` in its commit. */
  async forRoom<T>(
    contents: Omit<WordSet, 'id'>,
    create: (list: string, giveTo: (code: string) => Statement) => Promise<T>,
  ): Promise<T> {
    const id = newSecret();
    await this.db.write(insertWordSet({ id, ...contents }, null));
    try {
      return await create(id, (code) => ['UPDATE word_sets SET room = ? WHERE id = ?', code, id]);
    } catch (error) {
      await this.db.write([`DELETE FROM word_sets WHERE id = ? AND ${FREE_STANDING}`, id]);
      throw error;
    }
  }

  expire(expiry: Expiry): Promise<void> {
    return expiry.sweep({
      kind: 'wordSet',
      table: 'word_sets',
      id: 'id',
      where: FREE_STANDING,
      keptFor: KEPT.report,
    });
  }

  /** Says whether there is no space for another. */
  async measure(fullness: Fullness): Promise<boolean> {
    return fullness.note('wordSets', await countOf(this.db, `word_sets WHERE ${FREE_STANDING}`));
  }
}
