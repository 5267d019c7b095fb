import type { Settings } from '@hangman/engine';
import { insertWordSet, type WordSet } from '../lists/word-sets.ts';
import { storedCode } from '../platform/codes.ts';
import type { Database } from '../platform/database/database.ts';
import { refusal } from '../platform/refusals.ts';
import { isSecret } from '../platform/secrets.ts';
import { insertReport } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import type { ReportHeading, ReportRecord } from '../reports/stored.ts';

interface Assignment extends ReportHeading {
  count: number;
  /** The id of its word set. */
  words: string;
  sound?: true;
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

  async add(
    record: Pick<ReportRecord, 'id' | 'keyHash' | 'class'>,
    assignment: Assignment,
    words: WordSet,
  ): Promise<void> {
    const report = insertReport({ ...record, kind: 'homework' }, assignment, this.most);
    if (!(await this.db.write(report, insertWordSet(words, record.id)))) throw refusal('full.assignments');
  }

  /** Its id may have been typed as a code. */
  async find(given: string): Promise<StoredAssignment> {
    const id = isSecret(given) ? given : storedCode(given);
    const assignment = await this.reportStore.find<Assignment>('homework', id);
    if (!assignment) throw refusal('unknown_assignment');
    return assignment;
  }
}
