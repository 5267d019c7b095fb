export function percentile(values: number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * rank) / 100) - 1)] ?? Number.NaN;
}

/** The median of each figure, over several runs. */
export function medians<Figures extends Record<string, number>>(runs: Figures[]): Figures {
  const medianOf = (name: string) => {
    const values = runs.map((run) => run[name] ?? Number.NaN);
    // With an even number of runs, the lower middle and the upper middle differ.
    return (
      (percentile(values, 50) -
        percentile(
          values.map((value) => -value),
          50,
        )) /
      2
    );
  };
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, medianOf(name)])) as Figures;
}
