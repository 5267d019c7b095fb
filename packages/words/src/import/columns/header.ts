import { askWhether, type Leaning } from '../ask.ts';
import { type Job, nameLines } from '../job.ts';
import { median, SAMPLE_ROWS, shareOf } from '../sample.ts';
import { countFilled, countWords, isFilled, MOST_COLUMNS, type Row, type Table } from '../table.ts';
import { languageOf, meaningOf } from './headings.ts';

export const MOST_TITLES = 15;
const SURE_SIGNS = 3;
const TITLE =
  /\b(spellings?|vocabulary|word list) \S|\b(spelling|vocabulary|word list)s?$(?<=\s\S+)|\b(week|unit|lesson|year|grade) \d/i;

/** The rows above a table's entries, and which of them is the header. */
interface Top {
  top: Row[];
  header?: Row;
}

const widthOf = ({ cells }: Row) => countFilled(cells);

function looksLikeTitle({ cells }: Row): boolean {
  const text = (cells.find(isFilled) ?? '').slice(0, 200).trim();
  return TITLE.test(text) || /\b(week|unit|lesson) \d+$/i.test(cells[1] ?? '') || text.endsWith(':');
}

/** How surely these cells are headings: the number of known ones, or 0. */
export function countHeadings(cells: readonly string[]): number {
  const filled = cells.slice(0, MOST_COLUMNS).filter(isFilled);
  // "it" and "de" are words too, unless another language stands beside them.
  const bilingual = filled.filter(languageOf).length > 1;
  const meanings = filled.map((cell) =>
    cell.trim().length === 2 && languageOf(cell) && !bilingual ? undefined : meaningOf(cell),
  );
  // One "week 3" is part of a title; several head lists that stand side by side.
  const dated = filled.filter((cell, index) => meanings[index] === 'category' && /\d/.test(cell)).length;
  const known = meanings.filter(Boolean).length - (dated === 1 ? 1 : 0);
  const telling = meanings.includes('phrase') || (filled.length > 1 && meanings.includes('clue'));
  if (known >= 2) return telling || known > filled.length / 2 ? known : 0;
  // "word, a unit of language" is an entry with its clue.
  return telling && filled.every((cell) => countWords(cell) <= 3) ? known : 0;
}

/** Whether nothing above a row could be an entry like it. */
function isSetApart(rows: readonly Row[], index: number, gaps?: readonly number[]): boolean {
  const [width = 0] = rows.slice(index, index + 1).map(widthOf);
  const titled = rows.slice(0, index).every((above) => widthOf(above) < width || looksLikeTitle(above));
  return titled || (gaps?.includes(index) ?? true);
}

/** `answer` is a known heading but also a spelling word, and `question, Frage` a word beside its translation. */
function mayBeEntry({ cells }: Row): boolean {
  const filled = cells.filter(isFilled).map((cell) => cell.trim());
  if (filled.some(languageOf)) return filled.some((cell) => /^(it|he)$/.test(cell));
  const known = filled.filter(meaningOf);
  if (known.length === 1)
    return known.some((cell) => meaningOf(cell) === 'clue' || /^(answer|secret|puzzle|solution)$/.test(cell));
  const alike = new Set(filled.map(meaningOf)).size === 1;
  return alike && filled.every((cell) => /^\p{L}+$/u.test(cell));
}

/** The index of the row that is a header by its words, or -1. Several known words outweigh one. */
export function findHeader(rows: readonly Row[], gaps?: readonly number[]): number {
  const usualWidth = median(rows.slice(1, SAMPLE_ROWS).map(widthOf));
  const weights = rows.slice(0, MOST_TITLES).map((row, index) => {
    const [width, next] = [widthOf(row), rows[index + 1]];
    const known = row.literal ? 0 : countHeadings(row.cells);
    const named = row.cells.some((cell) => meaningOf(cell) === 'phrase');
    const setApart = isSetApart(rows, index, gaps);
    // A list of languages goes on as it starts, and "Phrase" down the first column is a category.
    const goesOn = () =>
      shareOf(rows.slice(index + 1, index + 6), ({ cells }) => languageOf(cells[0] ?? '')) > 0.5;
    if (known >= 2) return named || (setApart && !goesOn()) ? 2 : 0;
    const repeats =
      width > 1 && row.cells.some((cell, column) => meaningOf(cell) && next?.cells[column] === cell);
    if (!setApart || repeats || (width === 1 && (index > 3 || (index > 0 && !next)))) return 0;
    return width === 1 && usualWidth > 1 ? known / 2 : known;
  });
  const heaviest = Math.max(0, ...weights);
  return heaviest > 0 ? weights.indexOf(heaviest) : -1;
}

/** What the cells of a column can have in common, and a heading lack. An entry may lack the slight ones too. */
const TRAITS = [/^\P{L}+$/u, /^https?:|\.(mp3|jpg|png)$/, /[^\P{L}\p{sc=Latin}]/u];
const SLIGHT_TRAITS = [/^\p{Ll}/u, / .+ /];

/** The number of signs that a row heads its columns, in words that we do not know. */
function countContrasts([first, ...rest]: readonly Row[]): number {
  const below = rest.filter((row) => widthOf(row) > 1);
  if (!first || widthOf(first) < 2 || below.length < 2) return 0;
  if (first.cells.some((cell) => countWords(cell) > 3 || /^\s*\d+([.)]|\s*$)/.test(cell))) return 0;
  // A word above 1, 2, 3 is a heading in any language.
  if (below.slice(0, 3).every(({ cells }, at) => Number.parseInt(cells[0] ?? '', 10) === at + 1))
    return SURE_SIGNS;
  const columns = first.cells.map((heading, column) => ({
    top: heading.trim().slice(0, 200),
    cells: below.map(({ cells }) => cells[column]?.trim().slice(0, 200)).filter(isFilled),
  }));
  const countLacking = (traits: RegExp[]) =>
    columns.filter(({ top, cells }) =>
      traits.some((trait) => top && !trait.test(top) && shareOf(cells, (cell) => trait.test(cell)) > 0.9),
    ).length;
  const known = columns.filter(({ top, cells }) => meaningOf(top) && !cells.some(meaningOf)).length;
  const shouts = countLacking([/\p{Ll}/u]) === widthOf(first);
  const count = known + countLacking([...TRAITS, ...SLIGHT_TRAITS]) || Number(shouts);
  const telling = count > 1 || below.length >= 8 || /^\s*\p{Lu}/u.test(first.cells.join(''));
  return telling ? count : countLacking(TRAITS);
}

/** How many lines on top may be a title, and whether they likely are. `block` of them stand before a blank line. */
function suspectTitle(rows: readonly Row[], block: number): [count: number, likely: boolean] {
  const [first, second, third] = rows;
  if (!first || !second) return [0, false];
  const isCapital = ({ cells }: Row) => /^\s*[^\p{Ll}\s]/u.test(cells.find(isFilled) ?? '');
  if (block > 0 && block <= 3 && rows.length > block * 2 + 1 && isCapital(first)) return [block, true];
  if (looksLikeTitle(first) && !rows.slice(1, 10).some(looksLikeTitle)) return [1, true];
  // An entry without its clue looks much the same.
  const alone = widthOf(first) === 1 && widthOf(second) > 1 && widthOf(third ?? first) > 1;
  return [Number(alone), isCapital(first) && !isCapital(second)];
}

/** `shared` says that other tables get the same options, so that a line number cannot settle a doubt. */
export function findTop(table: Table, shared: boolean, job: Job): Top {
  const { firstLine } = job.options;
  const { headings, roles, comments = [] } = table;
  const plain = roles?.length === 1 && roles[0] === 'phrase';
  if (firstLine !== undefined) {
    const top = table.rows.filter(({ line }) => line < firstLine);
    const last = top.slice(-1).find((row) => widthOf(row) > 1 && !looksLikeTitle(row));
    return { top, header: headings || plain ? undefined : (top[findHeader(top)] ?? last) };
  }
  if (headings) return { top: [] };
  const rows = table.rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const gaps = rows.flatMap(({ line }, at) =>
    (rows[at + 1]?.line ?? 0) > line + 1 && !comments.includes(line + 1) ? at + 1 : [],
  );
  const isTop = (about: 'title' | 'header', from: number, to: number, leaning: Leaning, byLine: boolean) => {
    const lines = { yes: { firstLine: rows[to]?.line }, no: { firstLine: rows[from]?.line } };
    const asked = rows.slice(about === 'header' ? to - 1 : from, to);
    return askWhether(job, about, nameLines(asked), { ...leaning, ...(byLine && lines) });
  };
  const known = plain ? -1 : findHeader(rows, gaps);
  const header = rows[known];
  if (header) {
    const setApart = isSetApart(rows, known, gaps);
    const small = header.cells.filter((cell) => /^\s*\p{Ll}/u.test(cell)).length;
    const isSure = setApart && (small === 0 || !mayBeEntry(header));
    // Headings are written alike, and `question, Frage` is not.
    const likely = !mayBeEntry(header) || (setApart && small === widthOf(header));
    const byLine = !shared && known + 1 < rows.length;
    const headed = isSure || isTop('header', 0, known + 1, { likely, unasked: likely }, byLine);
    return headed ? { top: rows.slice(0, known + 1), header } : { top: [] };
  }
  // Above rows of several cells, a lone cell that is set apart or reads like a title is one.
  const lone = rows.slice(0, MOST_TITLES).findIndex((row) => widthOf(row) > 1);
  const apart = gaps.length <= rows.length / 2 ? gaps.findLast((gap) => gap <= lone) : undefined;
  let titles = apart ?? rows.slice(0, Math.max(0, lone)).findLastIndex(looksLikeTitle) + 1;
  const [count, likely] = suspectTitle(
    rows.slice(titles),
    titles === 0 && gaps.length === 1 ? (gaps[0] ?? 0) : 0,
  );
  const byLine = !shared && countContrasts(rows.slice(titles + count)) === 0;
  const leaning = { likely, unasked: likely && count <= lone };
  if (count > 0 && isTop('title', titles, titles + count, leaning, byLine)) titles += count;

  const signs = count > 0 && titles === 0 ? 0 : countContrasts(rows.slice(titles));
  const headed = signs >= SURE_SIGNS || (signs > 0 && isTop('header', titles, titles + 1, {}, !shared));
  return { top: rows.slice(0, titles + Number(headed)), header: headed ? rows[titles] : undefined };
}
