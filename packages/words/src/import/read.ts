import type { Refusal, Sentence } from '@hangman/engine';
import { readBytes } from '../files.ts';
import { subjectOf } from './job.ts';
import { type Doubt, MOST_FILE_BYTES, type Question, type Reading, type ReadOptions } from './reading.ts';
import { refusal, worded } from './wording/sentences.ts';

function nothingPlayable({ skipped, format }: Reading<Sentence>, options: ReadOptions): Refusal {
  const [file, [first]] = [subjectOf(options), skipped];
  if (first) return refusal('nothing_playable.skipped', file, first.line, skipped.length - 1, first.reason);
  const structured = format === 'json' || format === 'kvtml';
  return refusal(structured ? 'nothing_playable.no_entries' : 'nothing_playable.headings', file);
}

/** The parsers and code pages load when they are first needed. */
async function interpret(bytes: Uint8Array, options: ReadOptions): Promise<Reading<Sentence>> {
  return (await import('./interpret.ts')).interpret(bytes, options);
}

/** As `readList`, with the notes and reasons still to be worded. */
export async function examineList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading<Sentence>> {
  const reading = await interpret(bytes, options);
  if (reading.entries.length === 0) throw nothingPlayable(reading, options);
  return reading;
}

function asFlag([flag, value]: [string, unknown]): string {
  if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${flag}`;
  const text = String(value);
  return `--${flag} ${/^[\w,-]*\w$/.test(text) ? text : `'${text}'`}`;
}

export function wordDoubt({ about, question, answers, chosen }: Question): Doubt {
  const ways = answers.map(
    ({ label, options }, index) =>
      `${worded(label)}${index === chosen ? ' (assumed)' : ''}: ${Object.entries(options).map(asFlag).join(' ')}`,
  );
  return { about, message: `${worded(question)} ${ways.join(' | ')}` };
}

export function inEnglish(reading: Reading<Sentence>): Reading {
  const skipped = reading.skipped.map(({ line, reason }) => ({ line, reason: worded(reason) }));
  return { ...reading, notes: reading.notes.map(worded), doubts: reading.doubts.map(wordDoubt), skipped };
}

/** Reads a word list in any format and encoding, or throws a Refusal that says why not. */
export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  return inEnglish(await examineList(bytes, options));
}

export async function examineListFile(path: string, options: ReadOptions = {}): Promise<Reading<Sentence>> {
  const { name = path, mostBytes = MOST_FILE_BYTES } = options;
  const reading = await interpret(await readBytes(path, mostBytes), { ...options, name, mostBytes });
  if (reading.entries.length > 0) return reading;
  const refused = nothingPlayable(reading, { name });
  // Lines that were kept whole can be too long, or in two scripts, and then a doubt's flag is the way out.
  refused.message = [refused.message, ...reading.doubts.map((doubt) => wordDoubt(doubt).message)].join(' ');
  throw refused;
}

export async function readListFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  return inEnglish(await examineListFile(path, options));
}
