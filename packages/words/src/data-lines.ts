import type { Entry } from '@hangman/engine';

/** The lines of a data file, without blank lines and comments. */
export function linesIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

/**
 * Our own files are clean, so they skip the reader's guesswork. A line is `phrase`, `phrase | clue` or, in a picture
 * list, `phrase | clue | meaning as JSON`.
 */
export function entriesIn(text: string): Entry[] {
  return linesIn(text).map((line) => {
    const [phrase = '', clue, meaning] = line.split(' | ');
    if (meaning) return { phrase, clue, meaning: JSON.parse(meaning) };
    return clue ? { phrase, clue } : { phrase };
  });
}
