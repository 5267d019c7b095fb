import type { Entry } from '@hangman/engine';

/** The lines of a data file, without blank lines and comments. */
export function linesIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

/** Our own files are clean, so they skip the reader's guesswork: a line is `phrase` or `phrase | clue`. */
export function entriesIn(text: string): Entry[] {
  return linesIn(text).map((line) => {
    const [phrase = '', clue] = line.split(' | ');
    return clue ? { phrase, clue } : { phrase };
  });
}
