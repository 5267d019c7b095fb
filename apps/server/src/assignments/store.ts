import type { Settings } from '@hangman/engine';
import type { AssignmentSummary } from '@hangman/protocol';
import { insertWordSet, type WordSet } from '../lists/word-sets.ts';
import type { Database } from '../platform/database/database.ts';
import { refusal } from '../platform/refusals.ts';
import { isSecret } from '../platform/secrets.ts';
import { insertHomeworkReport } from '../reports/store.ts';

export interface StoredAssignment extends Omit<AssignmentSummary, 'picture' | 'pictureClue' | 'misses'> {
  /** The id of its word set. */
  words: string;
  settings: Pick<Settings, 'misses' | 'hints' | 'picture' | 'accents'>;
}

/** Homework has the id of its report, and is deleted with it. */
export class AssignmentStore {
  constructor(
    private readonly db: Database,
    private readonly mostAssignments: number,
  ) {}

  async add({ id, ...doc }: StoredAssignment, keyHash: string, words: WordSet): Promise<void> {
    const { name: title, language, count, due } = doc;
    const added = await this.db.write(
      insertHomeworkReport(
        id,
        keyHash,
        { kind: 'homework', title, language, count, due },
        this.mostAssignments,
      ),
      ['INSERT INTO assignments VALUES (?, ?)', id, JSON.stringify(doc)],
      insertWordSet(words, id),
    );
    if (!added) throw refusal('full.assignments');
  }

  async assignment(id: string): Promise<StoredAssignment | undefined> {
    if (!isSecret(id)) return undefined;
    const [row] = await this.db.read<{ doc: string }>('SELECT doc FROM assignments WHERE id = ?', id);
    return row && { ...JSON.parse(row.doc), id };
  }
}
