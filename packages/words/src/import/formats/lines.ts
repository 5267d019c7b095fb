// Texts in which a line is not one entry: it holds several, or belongs with another.
import { LIMITS } from '@hangman/engine';
import { countHeadings } from '../columns/headings.ts';
import { hasMarker } from '../columns/markers.ts';
import { askWhether, type Job, limitRows } from '../job.ts';
import { countFilled, countWords, isFilled, type Row, SAMPLE_ROWS, shareOf, textOf } from '../table.ts';
import { splitItems } from './delimited.ts';

const FEWEST_ITEMS = 5;
const FEW_ITEMS = /^([^,]{1,20}, ){2,}[^,.!?]*,?$/;
const UNFINISHED = /([,;]| (an?|the|of|and|or))\s*$/;
const NUMBER = /^\s*(\d{1,3})[.)]\s/;

const wordsIn = (row: Row) => countWords(textOf(row));

/** The sign with which one line holds a whole list. In "a, b; c, d; e, f; g, h; i, j" it is the semicolon. */
export function itemSeparator(line: string): string | undefined {
  return [...';,，、،\t|'].find((sign) => {
    const items = line.includes(sign) ? splitItems(line.slice(0, 2000), sign).slice(0, 20) : [];
    return countFilled(items) >= FEWEST_ITEMS && countHeadings(items) < countFilled(items);
  });
}

/** Whether a single line is too long to be a phrase, and is not just a long sentence. */
export function isRunOfWords(line: string): boolean {
  const unpunctuated = line.length > LIMITS.phrase && !/[.,;:!?]/.test(line);
  return countWords(line) >= (unpunctuated ? 15 : 100);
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

/** Whether lines hold several entries each: `fox, owl, elk`. */
export function hasItems(sample: readonly Row[], job: Job): boolean {
  const inRows = sample.length > 1 && sample.every((row) => FEW_ITEMS.test(textOf(row)));
  const lines = sample.filter((row) => inRows || itemSeparator(textOf(row)));
  const likely = lines.length >= sample.length / 2;
  return (
    lines.length > 0 &&
    askWhether(job, 'items', { lines, likely, yes: { format: 'items' }, no: { format: 'lines' } })
  );
}

/** A worksheet's entries in the order of their numbers, if they stand side by side: `1. fox   4. elk`. */
export function splitWorksheet(rows: readonly Row[], job: Job): Row[] | undefined {
  if (rows.length > SAMPLE_ROWS) return undefined;
  const atNumbers = (line: string) => (NUMBER.test(line) ? line.split(/[,;|]?\s(?=\d{1,3}[.)]\s)/) : [line]);
  const pieces = splitRows(rows, atNumbers, job);
  const numberOf = (row: Row) => (row.literal ? 0 : Number(NUMBER.exec(textOf(row))?.[1] ?? 0));
  const numbered = pieces.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const counts = numbered.length >= 4 && numbered.every((row, at) => numberOf(row) === at + 1);
  if (!counts || pieces.length === rows.length || !askWhether(job, 'worksheet', { unasked: true }))
    return undefined;
  return pieces.map((piece) => (numberOf(piece) ? (numbered.shift() ?? piece) : piece));
}

/** What may tell a word's line from its clue's: a capital, a script, a number, an indent, a gap above, more words. */
const TRAITS: ((row: Row, above?: Row) => boolean)[] = [
  ...[/^\p{Lu}/u, /\p{sc=Latin}/u, /^\s*\d/, /^\s/].map((trait) => (row: Row) => trait.test(textOf(row))),
  (row, above) => row.line - 1 === above?.line,
  (row, above = row) => wordsIn(above) <= 3 && wordsIn(row) > Math.max(2, wordsIn(above)),
];

/** Makes every second line the clue to the one above, if the two differ throughout and that is the answer. */
export function pairLines(rows: readonly Row[], job: Job): Row[] | undefined {
  const own = rows.slice(0, SAMPLE_ROWS * 4).filter(({ literal }) => !literal);
  // An odd line out is a title.
  const body = own.slice(own.length % 2);
  const shares = TRAITS.map((has) => shareOf(body, (row, at) => has(row, body[at - 1]) === (at % 2 === 1)));
  const alternate = body.length >= 6 && shares.some((share) => share > 0.9 || share < 0.1);
  const likely = body.length > 6 || body.some((row) => wordsIn(row) > 2);
  if (!alternate || !askWhether(job, 'pairs', { likely })) return undefined;
  let open: Row | undefined;
  return rows.filter((row) => {
    if (row.literal || row.line < (body[0]?.line ?? 0)) return true;
    open?.cells.push(textOf(row));
    open = open ? undefined : row;
    return open;
  });
}

/** Makes a line that ends in a colon the category of those below it, if that is the answer. */
export function groupUnderHeadings(rows: Row[], texts: readonly string[], parted: boolean, job: Job): Row[] {
  const isHeading = (row: Row) =>
    texts[row.line - 1]?.trimEnd().endsWith(':') &&
    countFilled(row.cells) === 1 &&
    !row.literal &&
    row !== rows.at(-1);
  const lines = rows.filter(isHeading);
  // One alone on top is a title. Where colons part word and clue, one further down is a word without its clue.
  if (lines.every((row) => row === rows[0])) return rows;
  if (!askWhether(job, 'headings', { lines, likely: !parted || lines[0] === rows[0] })) return rows;
  let group: string | undefined;
  return rows.flatMap((row) => {
    if (!isHeading(row)) return { ...row, group };
    group = textOf(row).trim().replace(/:$/, '');
    return [];
  });
}

/** Joins the second line of a definition to its first, as Quizlet exports them, if that is the answer. */
export function joinWrapped(rows: Row[], tabbed: boolean, job: Job): Row[] {
  const paired = rows.filter(({ cells }) => cells.length > 1);
  const longest = paired.reduce((most, row) => Math.max(most, wordsIn(row)), 2);
  const isProse = (row: Row) => wordsIn(row) > longest || /^\s*[("“]|[.;]\s*$/.test(textOf(row));
  const isAlone = (row: Row) => row.cells.length === 1 && !row.literal && !hasMarker(textOf(row));
  // Quizlet writes a tab after every term, so there any line without one is suspect.
  const isRest = (row: Row) =>
    row.line > (paired[0]?.line ?? Infinity) && isAlone(row) && (tabbed || isProse(row));
  const goesOn = (row: Row, at: number) =>
    isProse(row) || /^\p{Ll}.* \S/u.test(textOf(row)) || UNFINISHED.test(rows[at - 1]?.cells[1] ?? '');
  const lines = rows.filter(isRest);
  const likely = rows.filter((row, at) => isRest(row) && goesOn(row, at)).length > lines.length * 0.4;
  if (lines.length === 0 || !askWhether(job, 'wrapped', { lines, likely })) return rows;
  let above: string[] = [];
  return rows.filter((row) => {
    if (isRest(row)) above[above.length - 1] += `\n${textOf(row)}`;
    else if (row.cells.length > 1) above = row.cells;
    return !isRest(row);
  });
}
