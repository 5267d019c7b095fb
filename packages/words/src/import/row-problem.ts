import type { Sentence } from '@hangman/engine';
import { SAMPLE_ROWS } from './header.ts';
import type { Layout } from './layout.ts';
import { say } from './sentences.ts';
import { countFilled, isFilled, type Row, type Source, shareOf } from './source.ts';

/** The number of cells that most rows keep to, so that one more means a separator without quotes. */
function findWidth({ rows, header }: Layout, { format, separator }: Source): number {
  if (format !== 'table' || (separator !== ',' && separator !== ';')) return Infinity;
  const widths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  const middle = widths.toSorted((a, b) => a - b)[Math.floor((widths.length - 1) / 2)];
  const width = header?.cells.length ?? middle ?? 0;
  return width > 1 && shareOf(widths, (each) => each <= width) >= 0.5 ? width : Infinity;
}

/** A function that says why a row cannot be an entry, whatever its phrase. */
export function problemFinder(layout: Layout, source: Source): (row: Row) => Sentence | undefined {
  const width = findWidth(layout, source);
  const headings = layout.header?.cells ?? [];
  const headed = countFilled(headings) > 1;
  return ({ cells, literal, problem }) => {
    if (problem || literal) return problem;
    if (cells.length > width && cells.slice(width).some(isFilled)) {
      return say('skip.cells', width);
    }
    const repeated = headed && headings.every((heading, column) => heading === (cells[column] ?? ''));
    return repeated ? say('skip.header') : undefined;
  };
}
