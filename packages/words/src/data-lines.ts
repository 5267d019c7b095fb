import type { Entry } from '@hangman/engine';
import { entriesOfTable } from './language-table.ts';

/** The lines of a data file, without blank lines and comments. */
export function linesIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

/**
 * Our own files are clean, so they skip the reader's guesswork. A line is `phrase` or `phrase | clue`, unless the file
 * is a table of several languages.
 */
export function entriesIn(text: string, language = 'en'): Entry[] {
  const lines = linesIn(text);
  if (/^(picture|level)\|/.test(lines[0] ?? '')) return entriesOfTable(lines, language);
  return lines.map((line) => {
    const [phrase = '', clue] = line.split(' | ');
    return clue ? { phrase, clue } : { phrase };
  });
}
