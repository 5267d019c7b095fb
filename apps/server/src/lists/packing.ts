import { gunzipSync, gzipSync } from 'node:zlib';
import { alphabetOf, type Entry, lengthsOf } from '@hangman/engine';
import { OWN_LIST_SIZE } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';

/** Entries as they are stored: gzipped JSON, cut into parts of Base64. Only a worker thread opens them. */
export type Packed = string[];

/** What can be said of a list without showing an entry. */
export interface Shape {
  language: string;
  size: number;
  lengths: number[];
}

export interface Contents {
  shape: Shape;
  packed: Packed;
}

const PART_BYTES = 96 * 1024;

export function checkSize(entries: readonly Entry[]): void {
  let characters = 0;
  for (const { phrase, also = [], note = '', clue = '', category = '' } of entries)
    characters += phrase.length + also.join('').length + note.length + clue.length + category.length;
  if (entries.length <= OWN_LIST_SIZE.entries && characters <= OWN_LIST_SIZE.characters) return;
  throw refusal('too_large.list', OWN_LIST_SIZE.entries, OWN_LIST_SIZE.characters);
}

export function pack(entries: readonly Entry[], language: string): Contents {
  checkSize(entries);
  const bytes = gzipSync(JSON.stringify(entries), { level: 3 });
  const packed: Packed = [];
  for (let at = 0; at < bytes.length; at += PART_BYTES)
    packed.push(bytes.toString('base64', at, at + PART_BYTES));
  return {
    shape: { language, size: entries.length, lengths: lengthsOf(entries, alphabetOf(language)) },
    packed,
  };
}

export function unpack(packed: Packed): Entry[] {
  return JSON.parse(gunzipSync(Buffer.concat(packed.map((part) => Buffer.from(part, 'base64')))).toString());
}
