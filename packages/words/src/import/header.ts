import { meaningOf } from './headings.ts';
import { countFilled, isFilled, type Row, shareOf } from './source.ts';

/** Guesses look this far down, so that they take the same time for any file. */
export const SAMPLE_ROWS = 500;
export const MOST_TITLES = 15;
const TITLE = /\b(spelling|vocabulary|word list|week \d|unit \d|lesson \d|year \d|grade \d)|\S:(\s|$)/i;
const NUMBER = /^\s*\d+[.)]?\s*$/;

export function looksLikeTitle(text: string): boolean {
  return TITLE.test(text.slice(0, 200));
}

/** How surely these cells are headings: the number of known ones, or 0. */
export function countHeadings(cells: readonly string[]): number {
  const filled = cells.filter(isFilled);
  const meanings = filled.map(meaningOf);
  // One "week 3" is part of a title; several head lists that stand side by side.
  const dated = filled.filter((cell, index) => meanings[index] === 'category' && /\d/.test(cell)).length;
  const known = meanings.filter(Boolean).length - (dated === 1 ? 1 : 0);
  const telling = meanings.includes('phrase') || (filled.length > 1 && meanings.includes('clue'));
  if (known >= 2) return telling || known > filled.length / 2 ? known : 0;
  // "word, a unit of language" is an entry with its clue.
  return telling && filled.every((cell) => cell.trim().split(/\s+/, 4).length <= 3) ? known : 0;
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => countFilled(cells)).sort((a, b) => a - b);
  return widths[Math.floor(widths.length / 2)] ?? 0;
}

function hasGapAfter(rows: readonly Row[], index: number): boolean {
  return (rows[index + 1]?.line ?? 0) > (rows[index]?.line ?? 0) + 1;
}

/** A word above a column that counts 1, 2, 3 is a heading in any language. */
function headsNumbers(row: Row, below: readonly Row[]): boolean {
  const column = below[0]?.cells.findIndex(isFilled) ?? -1;
  const cell = row.cells[column];
  if (cell === undefined || NUMBER.test(cell) || countFilled(row.cells) < 2 || below.length < 2) return false;
  return below
    .slice(0, 3)
    .every(
      ({ cells }, index) =>
        NUMBER.test(cells[column] ?? '') && Number.parseInt(cells[column] ?? '', 10) === index + 1,
    );
}

/** How surely the row is the header, given what is above and below it. */
function weighHeader(rows: readonly Row[], index: number): number {
  const row = rows[index];
  const below = rows.slice(index + 1);
  if (!row || row.literal || (below.length === 0 && index > 0 && countFilled(row.cells) < 2)) return 0;
  const known = countHeadings(row.cells);
  const above = rows.slice(0, index);
  const width = countFilled(row.cells);
  const setApart =
    hasGapAfter(rows, index - 1) ||
    above.every(({ cells }) => countFilled(cells) < width || looksLikeTitle(cells.join(' ')));
  if (known >= 2) return setApart || row.cells.some((cell) => meaningOf(cell) === 'phrase') ? known : 0;
  if (!setApart) return 0;
  if (headsNumbers(row, below)) return 1;
  // "Phrase" down the first column is a category.
  const repeats = row.cells.some(
    (cell, column) => meaningOf(cell) && width > 1 && below[0]?.cells[column] === cell,
  );
  const isLoneTitle = width === 1 && usualWidth(below) > 1;
  if (repeats || (width === 1 && index > 3)) return 0;
  return isLoneTitle ? known / 2 : known;
}

/** The index of the header among the rows, or -1. */
export function findHeader(allRows: readonly Row[]): number {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const weights = rows.slice(0, MOST_TITLES).map((_, index) => Math.min(weighHeader(rows, index), 2));
  const heaviest = Math.max(0, ...weights);
  return heaviest > 0 ? weights.indexOf(heaviest) : -1;
}

/** Whether the first row is the only one with a single cell: a title, or an entry without its clue. */
export function startsAlone(allRows: readonly Row[]): boolean {
  const [first, ...rest] = allRows.slice(0, SAMPLE_ROWS).map(({ cells }) => countFilled(cells));
  return first === 1 && rest.length > 1 && rest.every((width) => width > 1);
}

/** "Woodland animals" over a column of "otter" and "heron" is not one of them. */
function standsOut(rows: readonly Row[]): boolean {
  const column = rows[0]?.cells.findIndex(isFilled) ?? 0;
  const isCapitalised = ({ cells }: Row) => /^\s*\p{Lu}/u.test(cells[column] ?? '');
  // Later entries without a clue, such as `hangman add` writes, have no say.
  const [first, ...rest] = rows
    .filter(({ cells }, index) => index === 0 || countFilled(cells) > 1)
    .map(isCapitalised);
  return first === true && !rest.includes(true) && startsAlone(rows.slice(0, 3));
}

/** The number of title rows on top of a table without a header. An entry without a clue is not one. */
export function countTitles(allRows: readonly Row[]): number {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const wide = shareOf(rows, ({ cells }) => countFilled(cells) > 1) >= 0.5;
  const spacedOut = shareOf([...rows.keys()], (index) => hasGapAfter(rows, index)) > 0.5;
  let titles = 0;
  for (const [index, { cells, literal }] of rows.slice(0, Math.min(MOST_TITLES, rows.length - 1)).entries()) {
    if (literal || countFilled(cells) > 1) break;
    const titled = looksLikeTitle(cells.join(' ')) || standsOut(rows.slice(index));
    const gap = hasGapAfter(rows, index) && !spacedOut;
    if (
      wide ? titled || gap : gap && (titled || (index > 0 && looksLikeTitle(rows[0]?.cells.join(' ') ?? '')))
    )
      titles = index + 1;
    if (gap) break;
  }
  return titles;
}
