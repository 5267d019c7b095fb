import { readFileSync } from 'node:fs';

/** A file of the data folder, which lies beside src/ and beside the bundle alike. */
export function dataFile(name: string): URL {
  return new URL(`../data/${name}`, import.meta.url);
}

/** The lines of a data file, without blank lines and comments. */
export function readDataLines(name: string): string[] {
  return readFileSync(dataFile(name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
