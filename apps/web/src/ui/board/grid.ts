/** A longer word than this would shrink past reading, so it wraps. */
const MOST_COLUMNS = 30;
/** A phrase this short stays on one line. */
const FEWEST_COLUMNS = 11;
/** The space between words, and the height of a line, in widths of a place. */
const GAP = 0.8;
const LINE = 1.5;
/** The board's height as a share of its width, at most. */
const SHAPE = 0.4;
/** Past this many places to a line, letters grow no shorter, only narrower, while the board stays this low. */
const CONDENSED = { columns: 16, shape: 0.25 };

function countLines(lengths: number[], columns: number): number {
  let lines = 0;
  let used = Number.POSITIVE_INFINITY;
  for (const length of lengths) {
    if (used + GAP + length <= columns) {
      used += GAP + length;
    } else {
      lines += Math.ceil(length / columns);
      used = length;
    }
  }
  return lines;
}

/**
 * The fewest places to a line, and so the largest letters, that keep words whole and the board low.
 * `stretch` is how much taller than usual a letter stands in its place.
 */
export function gridFor(lengths: number[]): { columns: number; lines: number; stretch: number } {
  const oneLine = Math.ceil(lengths.reduce((width, length) => width + GAP + length, -GAP));
  let columns = Math.min(Math.max(1, Math.min(oneLine, FEWEST_COLUMNS), ...lengths), MOST_COLUMNS);
  while (columns < MOST_COLUMNS && countLines(lengths, columns) * LINE > SHAPE * columns) columns++;
  const lines = Math.max(1, countLines(lengths, columns));
  const stretch = Math.min(columns / CONDENSED.columns, (CONDENSED.shape * columns) / (lines * LINE));
  return { columns, lines, stretch: Math.max(1, stretch) };
}
