export interface Score {
  won: boolean;
  misses: number;
}

/** How many were solved with each number of misses below the limit, and how many were lost. */
export function spreadOf(scores: Score[], missLimit: number) {
  const won = scores.filter((score) => score.won);
  return {
    solved: Array.from(
      { length: missLimit },
      (_, count) => won.filter(({ misses }) => misses === count).length,
    ),
    lost: scores.length - won.length,
  };
}
