import { LIMITS } from '@hangman/engine';
import { askWhether } from '../ask.ts';
import { countHeadings } from '../columns/header.ts';
import { type Job, limitRows, nameLines } from '../job.ts';
import { SAMPLE_ROWS } from '../sample.ts';
import { countFilled, countWords, isFilled, type Row } from '../table.ts';
import { splitItems } from './delimited.ts';

const FEWEST_ITEMS = 5;
const FEWEST_WORDS = 15;
const SURELY_NO_SENTENCE = 100;
const FEW_ITEMS = /^([^,]{1,20}, ){2,}[^,.!?]*,?$/;
const NUMBER = /^\s*(\d{1,3})[.)]\s/;

export const textOf = ({ cells }: Row) => cells[0] ?? '';

/** The sign with which one line holds a whole list. In "a, b; c, d; e, f; g, h; i, j" it is the semicolon. */
export function itemSeparator(line: string): string | undefined {
  return [...';,，、،\t|'].find((sign) => {
    const items = line.includes(sign) ? splitItems(line.slice(0, 2000), sign).slice(0, 20) : [];
    return countFilled(items) >= FEWEST_ITEMS && countHeadings(items) < countFilled(items);
  });
}

/** Whether a single line is too long to be a phrase, and is not just a long sentence. */
export function isRunOfWords(line: string): boolean {
  const words = countWords(line);
  return (
    words >= SURELY_NO_SENTENCE ||
    (words >= FEWEST_WORDS && line.length > LIMITS.phrase && !/[.,;:!?]/.test(line))
  );
}

/** Makes a row of each piece of each line. */
export function splitRows(rows: readonly Row[], split: (line: string) => string[], job: Job): Row[] {
  const pieces: Row[] = [];
  for (const row of rows) {
    for (const piece of row.literal ? row.cells : split(textOf(row))) {
      if (isFilled(piece)) limitRows(pieces.push({ ...row, cells: [piece] }), job);
    }
  }
  return pieces;
}

/** A worksheet's entries in the order of their numbers, if they stand side by side: `1. fox   4. elk`. */
export function splitWorksheet(rows: readonly Row[], job: Job): Row[] | undefined {
  if (rows.length > SAMPLE_ROWS) return undefined;
  const atNumbers = (line: string) =>
    NUMBER.test(line)
      ? line.split(/(?<=\s)(?=\d{1,3}[.)]\s)/).map((piece) => piece.trimEnd().replace(/[,;|]$/, ''))
      : [line];
  const pieces = splitRows(rows, atNumbers, job);
  const numberOf = (row: Row) => (row.literal ? 0 : Number(NUMBER.exec(textOf(row))?.[1] ?? 0));
  const numbered = pieces.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const counts = numbered.length >= 4 && numbered.every((row, at) => numberOf(row) === at + 1);
  if (!counts || pieces.length === rows.length || !askWhether(job, 'worksheet', '', { unasked: true }))
    return undefined;
  return pieces.map((piece) => (numberOf(piece) ? (numbered.shift() ?? piece) : piece));
}

/** The separator of lines that each hold several entries, if that is the answer. */
export function askItems(sample: readonly Row[], job: Job): string | undefined {
  const inRows = sample.length > 1 && sample.every((row) => FEW_ITEMS.test(textOf(row)));
  const crowded = sample.filter((row) => inRows || itemSeparator(textOf(row)));
  const separator = crowded[0] && (itemSeparator(textOf(crowded[0])) ?? ',');
  const likely = crowded.length >= sample.length / 2;
  const leaning = { yes: { format: 'items' as const }, no: { format: 'lines' as const }, likely };
  return separator && askWhether(job, 'items', nameLines(crowded), leaning) ? separator : undefined;
}

/** Makes a line that ends in a colon the category of those below it, if that is the answer. */
export function groupUnderHeadings(rows: Row[], lines: readonly string[], parted: boolean, job: Job): Row[] {
  const isHeading = (row: Row) =>
    lines[row.line - 1]?.trimEnd().endsWith(':') &&
    countFilled(row.cells) === 1 &&
    !row.literal &&
    row !== rows.at(-1);
  const headings = rows.filter(isHeading);
  // One alone on top is a title. Where colons part word and clue, one further down is a word without its clue.
  if (headings.every((row) => row === rows[0])) return rows;
  if (!askWhether(job, 'headings', nameLines(headings), { likely: !parted || headings[0] === rows[0] }))
    return rows;
  let group: string | undefined;
  return rows.flatMap((row) => {
    if (!isHeading(row)) return { ...row, group };
    group = textOf(row).trim().replace(/:$/, '');
    return [];
  });
}

/** Joins the second line of a definition to its first, as Quizlet exports them, if that is the answer. */
export function joinWrapped(rows: Row[], tabbed: boolean, job: Job): Row[] {
  const start = rows.findIndex(({ cells }) => cells.length > 1);
  const longest = rows.reduce(
    (most, { cells }) => (cells.length > 1 ? Math.max(most, countWords(cells[0])) : most),
    2,
  );
  const isLong = (row: Row) => countWords(textOf(row)) > longest || /^\s*[("“]|[.;]\s*$/.test(textOf(row));
  // Quizlet writes a tab after every term, so there a line without one needs less to be suspected.
  const isRest = (row: Row, index: number) =>
    start >= 0 &&
    index > start &&
    row.cells.length === 1 &&
    !row.literal &&
    (isLong(row) || (tabbed && countWords(textOf(row)) > 1));
  const rests = rows.filter(isRest);
  const likely = rests.some((row) => isLong(row) || /^\p{Ll}/u.test(textOf(row)));
  if (rests.length === 0 || !askWhether(job, 'wrapped', nameLines(rests), { likely })) return rows;
  const joined: Row[] = [];
  for (const [index, row] of rows.entries()) {
    const above = joined.at(-1)?.cells ?? [];
    if (isRest(row, index) && above.length > 1) above[above.length - 1] += ` ${textOf(row)}`;
    else joined.push(row);
  }
  return joined;
}
