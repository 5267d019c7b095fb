import { Refusal } from '@hangman/engine';
import { readBytes } from '../files.ts';
import { MOST_FILE_BYTES, type Reading, type ReadOptions } from './reading.ts';

function explainEmptiness({ skipped: [first, ...more], format }: Reading): string {
  if (first)
    return `Line ${first.line} was skipped${more.length > 0 ? `, like ${more.length} more` : ''}: ${first.reason}`;
  return format === 'json' || format === 'kvtml' ? 'It has no entries.' : 'It has only headings or comments.';
}

/** Reads a word list in any format and encoding, or throws a Refusal that says why not. */
export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  // The parsers and code pages load when they are first needed.
  const { interpret } = await import('./interpret.ts');
  const reading = await interpret(bytes, options);
  if (reading.entries.length > 0) return reading;
  const subject = options.name || 'The list';
  throw new Refusal('nothing_playable', `${subject} has nothing playable. ${explainEmptiness(reading)}`);
}

export async function readListFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  const { name = path, mostBytes = MOST_FILE_BYTES } = options;
  return readList(await readBytes(path, mostBytes), { ...options, name, mostBytes });
}
