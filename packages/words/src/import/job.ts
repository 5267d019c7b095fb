import type { Sentence } from '@hangman/engine';
import type { Answer, Question, ReadOptions, UnlikeLine } from './reading.ts';
import type { Leaning } from './table.ts';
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
  unlike: UnlikeLine[];
  /** The sheet that is being read, where a line number alone would not say where. */
  sheet?: string;
  sheetNumber?: number;
}

type Lines = readonly { line: number }[];

export const DEEPEST = 32;
const LINES_NAMED = 5;

export const subjectOf = ({ name }: ReadOptions) => name || say('part.list');
export const refuseKind = (job: Job, kind: Kind) => refusal('unsupported_format', job.subject, say(kind));

/** A row costs far more memory than the two bytes that it can take in a file. */
export function limitRows(count: number, job: Job): void {
  const most = job.mostBytes > 10_000_000 ? 5_000_000 : 1_000_000;
  if (count > most) throw refusal('too_large.rows', job.subject, most);
}

/** A sentence, after the sheet and the lines that it is about. */
export function placed({ sheet }: Job, sentence: Sentence, lines: Lines = []): Sentence {
  const named = lines.slice(0, LINES_NAMED).map(({ line }) => line);
  const lined =
    lines.length > 0 ? say('part.on_lines', named, lines.length - named.length, sentence) : sentence;
  return sheet ? say('part.on_sheet', quote(sheet), lined) : lined;
}

/** Adds a note, unless it is about some lines and there are none. */
export function note(job: Job, sentence: Sentence, lines?: Lines): void {
  if (lines?.length !== 0) job.notes.push(placed(job, sentence, lines));
}

/** Raises a doubt, and gives the index of the answer to go on with. One answer settles it for every sheet. */
export function ask(job: Job, doubt: Omit<Question, 'chosen'>, likely = 0, unasked = 0): number {
  const chosen = job.options.likely ? likely : unasked;
  if (!job.doubts.some(({ about }) => about === doubt.about)) job.doubts.push({ ...doubt, chosen });
  return chosen;
}

/** The doubts that a yes or a no settles, with what each of the two does. */
const YES_AND_NO = {
  separator: ['clue', 'whole'],
  count: ['leave_out', 'whole'],
  numbers: ['leave_out', 'whole'],
  items: ['split', 'whole'],
  worksheet: ['split', 'whole'],
  pairs: ['clue', 'play'],
  header: ['leave_out', 'play'],
  markup: ['leave_out', 'keep'],
} as const;
/** Those that no option of their own settles, so that `assume` does. */
export const ASSUMPTIONS = ['title', 'header', 'headings', 'pairs', 'wrapped', 'markup', 'worksheet'];

/** What `assume` says of a doubt, if anything. */
export function assumed({ options }: Job, about: string): boolean | undefined {
  const answer = options.assume?.split(',').findLast((each) => each === about || each === `no-${about}`);
  return answer === undefined ? undefined : answer === about;
}

/** Raises a guess as a doubt, unless there is none or `assume` has settled it, and gives the answer to go on with. */
export function askWhether(
  job: Job,
  about: keyof typeof YES_AND_NO,
  leaning: Leaning | undefined,
  [yes, no]: [Answer['options'], Answer['options']] = [{ assume: about }, { assume: `no-${about}` }],
): boolean {
  const settled = leaning && assumed(job, about);
  if (!leaning || settled !== undefined) return settled ?? false;
  const asked = about === 'separator' ? say('doubt.separator', yes.separator ?? '') : say(`doubt.${about}`);
  const [does, doesNot] = YES_AND_NO[about];
  // What these signs set off is not played in any case.
  const other = /^(\/|comma|bracket)$/.test(yes.separator ?? '') ? 'no_clue' : doesNot;
  const answers = [
    { label: say(`answer.${does}`), options: yes },
    { label: say(`answer.${other}`), options: no },
  ];
  const question = placed(job, asked, leaning.lines);
  return ask(job, { about, question, answers }, leaning.likely ? 0 : 1, leaning.unasked ? 0 : 1) === 0;
}
