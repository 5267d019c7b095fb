import type { Settings } from '@hangman/engine';
import { insertWordSet, type WordSet } from '../lists/word-sets.ts';
import type { Database } from '../platform/database/database.ts';
import { refusal } from '../platform/refusals.ts';
import { insertReport } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import type { ReportHeading, ReportRecord } from '../reports/stored.ts';

interface Assignment extends ReportHeading {
  count: number;
  /** The id of its word set. */
  words: string;
  settings: Pick<Settings, 'misses' | 'hints' | 'picture' | 'accents'>;
}

export type StoredAssignment = Assignment & ReportRecord;

/** Homework is a report whose document says what was set. */
export class AssignmentStore {
  constructor(
    private readonly db: Database,
    private readonly reportStore: ReportStore,
    private readonly most: number,
  ) {}

  async add(id: string, keyHash: string, assignment: Assignment, words: WordSet): Promise<void> {
    const report = insertReport({ id, kind: 'homework', keyHash }, assignment, this.most);
    if (!(await this.db.write(report, insertWordSet(words, id)))) throw refusal('full.assignments');
  }

  async find(id: string): Promise<StoredAssignment> {
    const assignment = await this.reportStore.find<Assignment>('homework', id);
    if (!assignment) throw refusal('unknown_assignment');
    return assignment;
  }
}
