import { basename } from 'node:path';
import { alphabetOf, Refusal, readPhrase } from '@hangman/engine';
import { readBytes } from '../files.ts';
import { MOST_FILE_BYTES, type Reading, type ReadOptions } from './reading.ts';

export async function readList(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const alphabet = alphabetOf(options.language ?? 'en');
  const reading: Reading = {
    encoding: 'utf-8',
    language: alphabet.language.code,
    format: 'lines',
    entries: [],
    skipped: [],
    notes: [],
    columns: [],
    markers: false,
  };
  for (const [index, line] of new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const phrase = readPhrase(line, alphabet);
    if (phrase.ok) reading.entries.push({ phrase: phrase.value });
    else reading.skipped.push({ line: index + 1, reason: phrase.error.message });
  }
  if (reading.entries.length > 0) return reading;
  throw new Refusal('nothing_playable', `${options.name ?? 'The list'} has nothing to play.`);
}

export async function readListFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  return readList(await readBytes(path, MOST_FILE_BYTES), { name: basename(path), ...options });
}
