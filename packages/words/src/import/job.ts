import type { Refusal, Sentence } from '@hangman/engine';
import type { Question, ReadOptions } from './reading.ts';
import type { Kind } from './wording/kinds.ts';
import { quote, refusal, say } from './wording/sentences.ts';

/** What every step of one reading shares. */
export interface Job {
  options: ReadOptions;
  /** What to call the file at the start of a sentence. */
  subject: string | Sentence;
  mostBytes: number;
  notes: Sentence[];
  doubts: Question[];
}

export const DEEPEST = 32;
const LINES_NAMED = 5;

export const subjectOf = ({ name }: ReadOptions) => name || say('part.list');
export const onSheet = (sheet: string | undefined, sentence: Sentence) =>
  sheet ? say('part.on_sheet', quote(sheet), sentence) : sentence;
export const refuseKind = (job: Job, kind: Kind): Refusal =>
  refusal('unsupported_format', job.subject, say(kind));

/** A row costs far more memory than the two bytes that it can take in a file. */
export function limitRows(count: number, job: Job): void {
  const most = job.mostBytes > 10_000_000 ? 5_000_000 : 1_000_000;
  if (count > most) throw refusal('too_large.rows', job.subject, most);
}

type NoteOnLines =
  `note.${'titles' | 'comments' | 'backslash' | 'long_cell' | 'formula' | 'markdown' | 'other_values' | 'markers' | 'telling_clue'}`;
type Lines = readonly (number | { line: number })[];

export function nameLines(lines: Lines): Sentence {
  const named = lines.slice(0, LINES_NAMED).map((each) => (typeof each === 'number' ? each : each.line));
  return say('part.lines', named, lines.length - named.length);
}

/** Adds a note about some lines, if there are any. */
export function noteLines(job: Job, lines: Lines, note: NoteOnLines): void {
  if (lines.length > 0) job.notes.push(say(note, nameLines(lines)));
}
