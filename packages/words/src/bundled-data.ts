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

/** Halves its way through the file's sorted lines, as a set of its words would take ten times the memory. */
export function isInDictionary(language: string, word: string): boolean {
  const file = language === 'en' ? 'dictionary.txt' : `dictionaries/dictionary-${language}.txt`;
  const bytes = dictionaries.get(file) ?? readFileSync(dataFile(`generated/${file}`));
  dictionaries.set(file, bytes);
  for (let [low, high] = [0, bytes.length]; low < high; ) {
    const end = bytes.indexOf('\n', (low + high) >> 1);
    const start = bytes.lastIndexOf('\n', end - 1) + 1;
    const line = bytes.toString('utf8', start, end);
    if (line === word || end < 0) return line === word;
    [low, high] = line < word ? [end + 1, high] : [low, start];
  }
  return false;
}
