import type { Refusal, Sentence } from '@hangman/engine';
import type { Kind } from './kinds.ts';
import type { Format, ReadOptions, Role } from './reading.ts';
import { refusal, say } from './sentences.ts';

/** What every step of one reading shares. */
export interface Job {
  options: ReadOptions;
  /** What to call the file at the start of a sentence. */
  subject: string | Sentence;
  mostBytes: number;
  notes: Sentence[];
}

export interface Row {
  line: number;
  cells: string[];
  /** Its one cell is a phrase as it stands, whatever the other rows look like. */
  literal?: boolean;
  /** The category that its place in the file gives it. */
  group?: string;
  /** Why it cannot be an entry. */
  problem?: Sentence;
  /** A cell was left empty because its formula has no result. */
  failed?: boolean;
}

/** The rows that have something in them. Every format is brought to this shape. */
export interface Table {
  rows: Row[];
  /** A sheet's name. */
  name?: string;
  /** Given where the format names its fields; otherwise a header is looked for among the rows. */
  headings?: string[];
  /** Given where the format fixes them. */
  roles?: Role[];
}

export interface Source {
  format: Format;
  tables: Table[];
  separator?: string;
  sheets?: string[];
  title?: string;
  /** The language that the file says it has. */
  language?: string;
}

export const MOST_COLUMNS = 100;
export const DEEPEST = 32;

export const subjectOf = ({ name }: ReadOptions) => name || say('part.list');

export function refuseKind(job: Job, kind: Kind): Refusal {
  return refusal('unsupported_format', job.subject, say(kind));
}

/** A row costs far more memory than the two bytes that it can take in a file. */
export function limitRows(count: number, job: Job): void {
  const most = job.mostBytes > 10_000_000 ? 5_000_000 : 1_000_000;
  if (count > most) throw refusal('too_large.rows', job.subject, most);
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && /\S/.test(cell);
}

export function countFilled(cells: readonly string[]): number {
  return cells.filter(isFilled).length;
}

/** The share of the items that pass; 0 of none. */
export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}

const LINES_NAMED = 5;

/** Adds a note about some lines, if there are any. */
export function noteLines(job: Job, lines: readonly number[], note: (where: Sentence) => Sentence): void {
  const named = lines.slice(0, LINES_NAMED);
  if (named.length > 0) job.notes.push(note(say('part.lines', named, lines.length - named.length)));
}
