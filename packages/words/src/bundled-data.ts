import { readFileSync } from 'node:fs';
import { linesIn } from './data-lines.ts';

/** A file of the data folder, which lies beside src/ and beside the bundle alike. */
export function dataFile(name: string): URL {
  return new URL(`../data/${name}`, import.meta.url);
}

export function readDataLines(name: string): string[] {
  return linesIn(readFileSync(dataFile(name), 'utf8'));
}
