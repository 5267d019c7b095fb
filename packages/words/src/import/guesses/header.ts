import {
  countFilled,
  isFilled,
  type Leaning,
  MOST_COLUMNS,
  type Row,
  type Table,
  widthOf,
} from '../table.ts';
import { countHeadings, languageOf, meaningOf } from './headings.ts';
import {
  countWords,
  FEW_WORDS,
  HALF,
  MOST_TITLES,
  NEARLY_ALL,
  SEVERAL,
  shareOf,
  startsCapital,
  startsSmall,
} from './measures.ts';
import { gapsIn, isLabelled, isTitle } from './unlike.ts';

/** So many signs make a header without asking. */
const SURE_SIGNS = 3;
/** So many cells in order, or with a space, are no chance. */
const MANY_CELLS = 5;
/** Known headings that are everyday words too. */
const ALSO_A_WORD =
  /^(answer|secret|puzzle|solution|term|entry|expression|spelling|back|respuesta|réponse|antwort|resposta|svar|ответ|frase)$/i;

const filledIn = ({ cells }: Row) =>
  cells
    .slice(0, MOST_COLUMNS)
    .filter(isFilled)
    .map((cell) => cell.trim());

/** `answer` is a known heading but also a spelling word, and `question, Frage` a word beside its translation. */
function mayBeEntry(row: Row, parted = false): boolean {
  const filled = filledIn(row);
  const known = filled.filter(meaningOf);
  if (filled.some(languageOf)) return filled.some((cell) => /^(it|he)$/.test(cell));
  if (known.length > 1)
    return new Set(known.map(meaningOf)).size === 1 && known.every((cell) => /^\p{L}+$/u.test(cell));
  const [word = ''] = known;
  if (word !== filled[0]) return startsSmall(word) || ALSO_A_WORD.test(word);
  const isExplained = filled.length > 1 && (parted || countWords(filled[1]) > 1);
  return isExplained || meaningOf(word) === 'clue' || ALSO_A_WORD.test(word);
}

/** Whether nothing above a row could be an entry like it. */
function isSetApart(rows: readonly Row[], at: number, gaps: readonly number[]): boolean {
  return (
    gaps.includes(at) ||
    rows.slice(0, at).every((row) => widthOf(row) < widthOf(rows[at]) || isTitle(row) || isLabelled(row))
  );
}

/** The index of the row that is a header by its words, or -1. Several known words outweigh one. */
export function findHeader({ rows: all, comments, parted }: Table): number {
  const rows = all.slice(0, MOST_TITLES + 1);
  const gaps = gapsIn(rows, comments);
  const weights = rows.slice(0, MOST_TITLES).map((row, at) => {
    const [known, filled, below] = [countHeadings(row.cells), filledIn(row), rows[at + 1]];
    if (known === 0 || row.literal || (parted && at === 0 && isLabelled(row))) return 0;
    const names = known > 1 && filled.some((cell) => meaningOf(cell) === 'phrase');
    if (names && !mayBeEntry(row) && !filled.some((cell) => startsSmall(cell) && ALSO_A_WORD.test(cell)))
      return 2;
    if (
      !isSetApart(rows, at, gaps) ||
      (at > 0 && widthOf(rows[0]) >= filled.length && mayBeEntry(row) && !isTitle(rows[0]))
    )
      return 0;
    // "Spelling words" alone above several columns is their title.
    if (filled.length === 1)
      return !(widthOf(below) > 1 && isTitle(row)) && (at === 0 || (at <= SEVERAL && below)) ? HALF : 0;
    // A list of languages goes on as it starts, and "Phrase" down the first column is a category.
    const goesOn = (cell: string, column: number, next = below?.cells[column] ?? '') =>
      meaningOf(cell) && (next === cell || (languageOf(cell) && languageOf(next)));
    return !names && row.cells.some((cell, column) => goesOn(cell, column)) ? 0 : Math.min(known, 2);
  });
  const heaviest = Math.max(0, ...weights);
  return heaviest > 0 ? weights.indexOf(heaviest) : -1;
}

/** Whether a heading lacks what the cells below it have in common. */
const lacks = (top: string, cells: readonly string[], trait: RegExp, fewest = 2) =>
  cells.length >= fewest && !trait.test(top) && shareOf(cells, (cell) => trait.test(cell)) > NEARLY_ALL;

/** What an entry could show by chance: it is shorter, out of order, alone in its category, or a word that we know. */
function hints(top: string, cells: readonly string[]): boolean {
  const isSorted = (some: readonly string[]) =>
    some.every((cell, at) => cell.localeCompare(some[at - 1] ?? cell) >= 0);
  const different = new Set(cells).size;
  if (different >= MANY_CELLS && isSorted(cells) && !isSorted([top, ...cells])) return true;
  if (cells.length >= MANY_CELLS && different < cells.length * HALF && !cells.includes(top)) return true;
  return lacks(top, cells, / .+ /, SEVERAL) || lacks(top, cells, / /, MANY_CELLS + 1);
}

/** How the first row differs from those below: by signs, which no entry would show, and by hints. */
function compare([first, ...rest]: readonly Row[]) {
  const below = rest.filter((row) => widthOf(row) > 1 || widthOf(first) === 1);
  if (!first || below.length === 0) return { signs: 0, hinted: false, styled: false };
  const cellAt = ({ cells }: Row, column: number) => cells[column]?.trim().slice(0, 200) ?? '';
  const columns = first.cells
    .slice(0, MOST_COLUMNS)
    .map((_, at): [string, string[]] => [
      cellAt(first, at),
      below.map((row) => cellAt(row, at)).filter(isFilled),
    ])
    .filter(([top]) => top);
  const capitals = columns.every(([top]) => startsCapital(top));
  const isStressed = (row: Row) =>
    row.bold || filledIn(row).every((cell) => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(cell.slice(0, 200)));
  const stressed = isStressed(first) && !below.some(isStressed);
  const traits = [
    /^\P{L}+$/u,
    /^https?:|\.(mp3|jpg|png)$/,
    /[^\P{L}\p{sc=Latin}]/u,
    ...(capitals ? [/^\p{Ll}/u] : []),
  ];
  const signs = columns.filter(([top, cells]) => traits.some((trait) => lacks(top, cells, trait))).length;
  // A word above 1, 2, 3 is a heading in any language.
  const counts = below
    .slice(0, SEVERAL)
    .every((row, at) => Number.parseInt(filledIn(row)[0] ?? '', 10) === at + 1);
  return {
    signs: counts && below.length > 1 ? SURE_SIGNS : signs + Number(stressed),
    hinted: columns.some(([top, cells]) => hints(top, cells)),
    styled: stressed || (capitals && columns.some(([top, cells]) => lacks(top, cells, /^\p{Ll}/u, 1))),
  };
}

/** Whether the row that `findHeader` found may be an entry after all. One that is shaped like the rest is. */
export function doubtHeader(
  rows: readonly Row[],
  at: number,
  { comments, parted }: Table,
): Leaning | undefined {
  const header = rows[at];
  if (!header) return undefined;
  const { signs, hinted, styled } = compare(rows.slice(at));
  const isPlain = mayBeEntry(header, parted) && !styled;
  if (!isPlain && isSetApart(rows, at, gapsIn(rows, comments))) return undefined;
  const likely = !isPlain || signs > 0 || (hinted && !meaningOf(filledIn(header)[0] ?? ''));
  return { lines: [header], likely, unasked: likely };
}

/** Whether the first row heads its columns, in words that we do not know. */
export function guessHeader(rows: readonly Row[]): Leaning | undefined {
  const [first] = rows;
  if (!first || countFilled(first.cells) < 2 || rows.filter((row) => widthOf(row) > 1).length < SEVERAL)
    return undefined;
  if (first.cells.some((cell) => countWords(cell) > FEW_WORDS || /^\s*\d+([.)]|\s*$)/.test(cell)))
    return undefined;
  const { signs, hinted } = compare(rows);
  const isKnown = (row: Row) => filledIn(row).some(meaningOf);
  const doubtful = signs > 0 || hinted || (isKnown(first) && !rows.slice(1).some(isKnown));
  return doubtful ? { lines: [first], likely: signs > 0, unasked: signs >= SURE_SIGNS } : undefined;
}
