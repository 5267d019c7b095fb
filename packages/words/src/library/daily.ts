import { existsSync } from 'node:fs';
import { everydayListOf } from '@hangman/engine';
import { dataFile, readDataLines } from '../bundled-data.ts';
import { bundledLists } from './bundled.ts';

/**
 * Familiar, cheerful words for a language's daily puzzle, which no room can deal from. A language without such
 * words has the longer single words of its everyday list, or none.
 */
export function dailyWords(code = 'en'): string[] {
  const file = code === 'en' ? 'daily.txt' : `daily/${code}.txt`;
  if (existsSync(dataFile(file))) return readDataLines(file);
  const everyday = bundledLists().find(({ id }) => id === everydayListOf(code));
  const phrases = everyday?.list().entries.map(({ phrase }) => phrase) ?? [];
  return phrases.filter((phrase) => /^\p{L}{4,}$/u.test(phrase));
}
