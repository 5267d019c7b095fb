import type { Entry, Topic } from '@hangman/engine';
import { entriesOfTable } from './language-table.ts';

/** The lines of a data file, without blank lines and comments. */
export function linesIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

/**
 * Our own files are clean, so they skip the reader's guesswork. A line is `phrase | clue | topic`, with as many of those
 * as it has, unless the file is a table of several languages.
 */
export function entriesIn(text: string, language = 'en'): Entry[] {
  const lines = linesIn(text);
  if (/^(picture|level)\|/.test(lines[0] ?? '')) return entriesOfTable(lines, language);
  return lines.map((line) => {
    const [phrase = '', clue, topic] = line.split(' | ');
    return { phrase, ...(clue && { clue }), ...(topic && { topic: topic as Topic }) };
  });
}
