import { readFileSync } from 'node:fs';
import type { Entry, WordList } from '@hangman/engine';
import { dataFile, readDataLines } from '../bundled-data.ts';
import { type LibraryList, type ListInfo, versionOf } from './list.ts';

/** A line of the catalogue that the build writes, so that no list is read before it is played. */
export interface BundledInfo extends ListInfo {
  file: string;
}

export const CATALOGUE_FILE = 'generated/catalogue.json';

/** Our own files are clean, so they skip the reader's guesswork: a line is `phrase` or `phrase | clue`. */
export function readBundledEntries(file: string): Entry[] {
  return readDataLines(file).map((line) => {
    const [phrase = '', clue] = line.split(' | ');
    return clue ? { phrase, clue } : { phrase };
  });
}

function openBundled({ file, ...info }: BundledInfo): LibraryList {
  let list: WordList | undefined;
  const read = () => {
    const entries = readBundledEntries(file);
    return { id: info.id, name: info.name, language: info.language, version: versionOf(entries), entries };
  };
  return { id: info.id, info: () => info, list: () => (list ??= read()) };
}

export function bundledLists(): LibraryList[] {
  const catalogue: BundledInfo[] = JSON.parse(readFileSync(dataFile(CATALOGUE_FILE), 'utf8'));
  return catalogue.map(openBundled);
}
