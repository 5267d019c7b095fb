import { askWhether, type Job } from '../job.ts';
import {
  countFilled,
  countLines,
  countWords,
  isFilled,
  MOST_COLUMNS,
  type Row,
  SAMPLE_ROWS,
  shareOf,
  type Table,
} from '../table.ts';
import { countHeadings, languageOf, meaningOf } from './headings.ts';

export const MOST_TITLES = 15;
const SURE_SIGNS = 3;
const TITLE =
  /\b(spellings?|vocabulary|word list) \S|\b(spelling|vocabulary|word list)s?$(?<=\s\S+)|\b(week|unit|lesson|year|grade) \d|:$/i;
/** Known headings that are everyday words too. */
const ALSO_A_WORD = /^(answer|secret|puzzle|solution|it|he)$/;

const widthOf = (row: Row | undefined) => countFilled(row?.cells ?? []);
const firstCell = (row: Row | undefined) => (row?.cells.find(isFilled) ?? '').slice(0, 200).trim();
const looksLikeTitle = (row: Row) =>
  TITLE.test(firstCell(row)) || /\b(week|unit|lesson) \d+$/i.test(row.cells[1] ?? '');

/** Whether nothing above a row could be an entry like it. `gaps` are the rows that follow a blank line. */
const isSetApart = (rows: readonly Row[], at: number, gaps: readonly number[]) =>
  gaps.includes(at) ||
  rows.slice(0, at).every((row) => widthOf(row) < widthOf(rows[at]) || looksLikeTitle(row));

/** The index of the row that is a header by its words, or -1. Several known words outweigh one. */
export function findHeader(rows: readonly Row[], gaps: readonly number[] = []): number {
  const weights = rows.slice(0, MOST_TITLES).map(({ cells }, at) => {
    const [known, below] = [countHeadings(cells), rows[at + 1]?.cells];
    if (known >= 2 && cells.some((cell) => meaningOf(cell) === 'phrase')) return 2;
    if (known === 0 || !isSetApart(rows, at, gaps)) return 0;
    // "Spelling words" alone above several columns is their title.
    const isTitle = countFilled(below ?? []) > 1 && TITLE.test(cells.find(isFilled) ?? '');
    if (countFilled(cells) === 1) return !isTitle && (at === 0 || (at <= 3 && below)) ? 0.5 : 0;
    // A list of languages goes on as it starts, and "Phrase" down the first column is a category.
    const goesOn = (cell: string, column: number) =>
      meaningOf(cell) &&
      (below?.[column] === cell || (languageOf(cell) && languageOf(below?.[column] ?? '')));
    return cells.some(goesOn) ? 0 : Math.min(known, 2);
  });
  const heaviest = Math.max(0, ...weights);
  return heaviest > 0 ? weights.indexOf(heaviest) : -1;
}

/** `answer` is a known heading but also a spelling word, and `question, Frage` a word beside its translation. */
function mayBeEntry(filled: readonly string[]): boolean {
  const known = filled.filter(meaningOf);
  if (filled.some(languageOf)) return filled.some((cell) => cell.length === 2 && ALSO_A_WORD.test(cell));
  if (known.length === 1) return known.some((cell) => meaningOf(cell) === 'clue' || ALSO_A_WORD.test(cell));
  return new Set(filled.map(meaningOf)).size === 1 && filled.every((cell) => /^\p{L}+$/u.test(cell));
}

/** What the cells of a column can have in common and its heading lack, with the number of cells that shows it. */
const TRAITS: [RegExp, number][] = [
  [/^\P{L}+$/u, 2],
  [/^https?:|\.(mp3|jpg|png)$/, 2],
  [/[^\P{L}\p{sc=Latin}]/u, 2],
  [/^\p{Ll}/u, 2],
  [/ .+ /, 3],
  [/ /, 6],
];

/** Whether a cell does not belong with those below it: by a trait, by a word that we know, or by their order. */
function standsOut(top: string, cells: readonly string[]): boolean {
  const lacks = ([trait, least]: [RegExp, number]) =>
    cells.length >= least && !trait.test(top) && shareOf(cells, (cell) => trait.test(cell)) > 0.9;
  const isSorted = (some: readonly string[]) =>
    some.every((cell, at) => cell.localeCompare(some[at - 1] ?? cell) >= 0);
  const breaksOrder = new Set(cells).size >= 5 && isSorted(cells) && !isSorted([top, ...cells]);
  const isOnlyOne = cells.length >= 5 && new Set(cells).size <= cells.length / 2.5 && !cells.includes(top);
  return TRAITS.some(lacks) || breaksOrder || isOnlyOne || Boolean(meaningOf(top) && !cells.some(meaningOf));
}

/** The number of signs that the first row heads its columns, in words that we do not know. */
function countSigns([first, ...rest]: readonly Row[]): number {
  const below = rest.filter((row) => widthOf(row) > 1);
  if (!first || widthOf(first) < 2 || below.length < 2) return 0;
  if (first.cells.some((cell) => countWords(cell) > 3 || /^\s*\d+([.)]|\s*$)/.test(cell))) return 0;
  // A word above 1, 2, 3 is a heading in any language.
  if (below.slice(0, 3).every((row, at) => Number.parseInt(firstCell(row), 10) === at + 1)) return SURE_SIGNS;
  const cellAt = ({ cells }: Row, column: number) => cells[column]?.trim().slice(0, 200) ?? '';
  const odd = first.cells
    .slice(0, MOST_COLUMNS)
    .filter(
      (top, at) =>
        isFilled(top) && standsOut(cellAt(first, at), below.map((row) => cellAt(row, at)).filter(isFilled)),
    );
  const isStressed = ({ cells, bold }: Row) =>
    bold || cells.filter(isFilled).every((cell) => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(cell.slice(0, 200)));
  return odd.length + Number(isStressed(first) && !below.some(isStressed));
}

/** Whether a row may be `Topic: Animals`, which only the parting of its line made two cells. */
function isLabelled({ cells: [name = '', value = '', ...more] }: Row): boolean {
  const [label, named] = [meaningOf(name) ?? '', meaningOf(value) ?? 'label'];
  return (
    /^(category|weak)$/.test(label) && /^\P{Ll}/u.test(name.trim()) && named === 'label' && more.length === 0
  );
}

/** How many rows on top are a title, as is answered. One that stands apart, reads like one or alone has no clue may be. */
function countTitles(
  rows: readonly Row[],
  gaps: readonly number[],
  labelled: boolean,
  job: Job,
): number | undefined {
  const wide = rows.slice(0, MOST_TITLES).findIndex((row) => widthOf(row) > 1);
  const isCapital = (row: Row | undefined) => /^\P{Ll}/u.test(firstCell(row));
  const block = gaps.findLast((gap) => gap <= (wide > 0 ? wide : 3)) ?? 0;
  const apart =
    wide > 0
      ? gaps.length <= rows.length / 2
      : gaps.length === 1 && rows.length > block * 2 + 1 && isCapital(rows[0]);
  const worded = rows.slice(0, Math.max(1, wide)).findLastIndex(looksLikeTitle) + 1;
  const marked = Math.max(
    Number(labelled),
    apart ? block : 0,
    rows.slice(worded, 10).some(looksLikeTitle) ? 0 : worded,
  );
  const count = marked || Number(wide === 1 && rows.slice(2).some((row) => widthOf(row) > 1));
  if (count === 0 || count >= rows.length) return 0;
  const likely = marked > 0 || (isCapital(rows[0]) && !isCapital(rows[1]));
  const leaning = { lines: rows.slice(0, count), likely, unasked: likely && count <= wide };
  return askWhether(job, 'title', leaning) ? count : undefined;
}

/** The rows above a table's entries, and which of them is the header. */
export function findTop(table: Table, job: Job): { top: Row[]; header?: Row } {
  const { firstLine } = job.options;
  const { headings, roles, comments = [] } = table;
  const plain = roles?.[0] === 'phrase';
  if (firstLine !== undefined) {
    const top = table.rows.filter(({ line }) => line < firstLine);
    const last = top.slice(-1).find((row) => widthOf(row) > 1 && !looksLikeTitle(row));
    return { top, header: headings || plain ? undefined : (top[findHeader(top)] ?? last) };
  }
  if (headings) return { top: [] };
  const rows = table.rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const commented = new Set(comments.map(({ line }) => line));
  const gaps = rows.flatMap(({ line, cells }, at) =>
    (rows[at + 1]?.line ?? 0) > line + countLines(cells) && !commented.has(line + 1) ? at + 1 : [],
  );
  const labelled = Boolean(table.parted && rows[0] && isLabelled(rows[0]));
  const candidates = rows.map((row, at) => (labelled && at === 0 ? { ...row, cells: [] } : row));
  const known = plain ? -1 : findHeader(candidates, gaps);
  const at = known >= 0 ? known : countTitles(rows, gaps, labelled, job);
  const header = rows[at ?? -1];
  if (at === undefined || !header) return { top: [] };
  const [headed, lines] = [{ top: rows.slice(0, at + 1), header }, [header]];
  if (known < 0) {
    const signs = countSigns(rows.slice(at));
    const isHeader = signs > 0 && askWhether(job, 'header', { lines, unasked: signs >= SURE_SIGNS });
    return isHeader ? headed : { top: rows.slice(0, at) };
  }
  const filled = header.cells.filter(isFilled).map((cell) => cell.trim());
  const [small, setApart] = [shareOf(filled, (cell) => /^\p{Ll}/u.test(cell)), isSetApart(rows, at, gaps)];
  const isSure = setApart && (small === 0 || !mayBeEntry(filled));
  // Headings are written alike, and `question, Frage` is not.
  const likely = !mayBeEntry(filled) || (setApart && small === 1);
  return isSure || askWhether(job, 'header', { lines, likely, unasked: likely }) ? headed : { top: [] };
}
