import type { Refusal, Sentence } from '@hangman/engine';
import { readBytes } from '../files.ts';
import { MOST_FILE_BYTES, type Reading, type ReadOptions } from './reading.ts';
import { refusal, worded } from './sentences.ts';
import { subjectOf } from './source.ts';

function nothingPlayable({ skipped, format }: Reading<Sentence>, options: ReadOptions): Refusal {
  const [file, [first]] = [subjectOf(options), skipped];
  if (first) return refusal('nothing_playable.skipped', file, first.line, skipped.length - 1, first.reason);
  const structured = format === 'json' || format === 'kvtml';
  return refusal(structured ? 'nothing_playable.no_entries' : 'nothing_playable.headings', file);
}

/** As `readList`, with the notes and reasons still to be worded. */
export async function examineList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading<Sentence>> {
  // The parsers and code pages load when they are first needed.
  const { interpret } = await import('./interpret.ts');
  const reading = await interpret(bytes, options);
  if (reading.entries.length === 0) throw nothingPlayable(reading, options);
  return reading;
}

export function inEnglish(reading: Reading<Sentence>): Reading {
  const skipped = reading.skipped.map(({ line, reason }) => ({ line, reason: worded(reason) }));
  return { ...reading, notes: reading.notes.map(worded), skipped };
}

/** Reads a word list in any format and encoding, or throws a Refusal that says why not. */
export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  return inEnglish(await examineList(bytes, options));
}

export async function examineListFile(path: string, options: ReadOptions = {}): Promise<Reading<Sentence>> {
  const { name = path, mostBytes = MOST_FILE_BYTES } = options;
  return examineList(await readBytes(path, mostBytes), { ...options, name, mostBytes });
}

export async function readListFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  return inEnglish(await examineListFile(path, options));
}
