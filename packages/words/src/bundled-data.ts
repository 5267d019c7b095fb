import { readFileSync } from 'node:fs';
import { linesIn } from './data-lines.ts';

/** A file of the data folder, which lies beside src/ and beside the bundle alike. */
export function dataFile(name: string): URL {
  return new URL(`../data/${name}`, import.meta.url);
}

export function readDataLines(name: string): string[] {
  return linesIn(readFileSync(dataFile(name), 'utf8'));
}

const dictionaries = new Map<string, Buffer>();

/** Searches the file's bytes, as a set of its words would take ten times the memory. */
export function isInDictionary(language: string, word: string): boolean {
  const file = language === 'en' ? 'dictionary.txt' : `dictionaries/dictionary-${language}.txt`;
  const bytes = dictionaries.get(file) ?? readFileSync(dataFile(`generated/${file}`));
  dictionaries.set(file, bytes);
  return bytes.includes(`\n${word}\n`);
}
