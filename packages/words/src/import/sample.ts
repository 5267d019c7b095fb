/** Guesses look this far down, so that they take the same time for any file. */
export const SAMPLE_ROWS = 500;

export const median = (all: readonly number[]) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1] ?? 0;

/** The share of the items that pass; 0 of none. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The item with the highest score; the first on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
