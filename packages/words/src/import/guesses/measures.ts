// A guess is a pure function of some rows. It asks nothing: `steps` turns its leaning into a doubt.
// Every guess is scored on the corpus in `test/corpus.ts`.
import { markerLength } from '../parsers/markers.ts';

/** The shares of a list that a guess may go by. */
export const [SOME, HALF, MOST, NEARLY_ALL] = [0.2, 0.5, 0.75, 0.9];
/** Fewer things alike than this may be chance. */
export const SEVERAL = 3;
/** A term or a heading has no more words than this. */
export const FEW_WORDS = 3;
/** Guesses look this far down and along, so that they take the same time for any file. */
export const [SAMPLE_ROWS, LONGEST_SAMPLE, MOST_TITLES] = [500, 2000, 15];

export const countWords = (text = '') => text.trim().split(/\s+/, 1000).length;
export const startsSmall = (text = '') => /^\P{L}*\p{Ll}/u.test(text.slice(markerLength(text), 200));
export const startsCapital = (text = '') => /^\P{L}*\p{Lu}/u.test(text.slice(markerLength(text), 200));

/** The share of the items that pass; 0 of none. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The item with the highest score; the first on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
