import { LIMITS } from '@hangman/engine';
import { SAMPLE_ROWS } from './header.ts';
import { meaningOf } from './headings.ts';
import { isMarker } from './markers.ts';
import { ROLES, type Role } from './reading.ts';
import { refusal } from './sentences.ts';
import { isFilled, MOST_COLUMNS, type Row, shareOf } from './source.ts';

// So many columns of single words are a grid of entries, not an entry and its details.
const NARROWEST_GRID = 4;

/** The filled cells of each column, from the first rows. */
export function sampleColumns(rows: readonly Row[], headings: readonly string[]): string[][] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !row.literal);
  const reach = (cells: readonly string[]) => cells.findLastIndex(isFilled) + 1;
  let width = reach(headings);
  for (const { cells } of rows) if (cells.length > width) width = Math.max(width, reach(cells));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) =>
    sample
      .map(({ cells }) => cells[column])
      .filter(isFilled)
      .map((cell) => cell.trim().slice(0, LIMITS.clue)),
  );
}

function holdsWords(cells: readonly string[]): boolean {
  const isWords = (cell: string) => /\p{L}/u.test(cell) && !isMarker(cell) && !/^https?:\/\//.test(cell);
  return shareOf(cells, isWords) >= 0.5;
}

function repeats(cells: readonly string[]): boolean {
  const different = new Set(cells).size;
  if (different === 1) return cells.length > 1;
  // Among three rows, "Bird" twice is a category and "owl" twice is a duplicate.
  const telling = cells.length > 3 || cells.every((cell) => /^\p{Lu}/u.test(cell));
  return telling && different <= cells.length * 0.67;
}

function averageWords(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.split(/\s+/).length, 0) / cells.length;
}

/** Sentences beside single words are their clues, whichever comes first. */
function isClueTo(first: readonly string[], second: readonly string[]): boolean {
  return second.length >= first.length && averageWords(first) >= 3.5 && averageWords(second) <= 1.5;
}

function rolesOfHeadings(headings: readonly string[], columns: readonly string[][]): (Role | undefined)[] {
  const all = columns.map((_, column) => meaningOf(headings[column] ?? ''));
  const isUsed = (column: number) => (columns[column]?.length ?? 0) > 0;
  // An empty "Answer" beside a filled "Word" is there for pupils to fill in.
  const hasPhrases = all.some((meaning, column) => meaning === 'phrase' && isUsed(column));
  const meanings = all.map((meaning, column) =>
    meaning === 'phrase' && hasPhrases && !isUsed(column) ? 'skip' : meaning,
  );
  const stem = (column: number) => headings[column]?.replace(/[\d\s]/g, '').toLowerCase();
  const alike = (first: number) => [...columns.keys()].filter((column) => stem(column) === stem(first));
  const named = meanings.includes('phrase') ? meanings.indexOf('phrase') : meanings.indexOf('weak');
  // "Week 1, Week 2" are lists side by side.
  const sideBySide = named < 0 && meanings.includes('category') ? alike(meanings.indexOf('category')) : [];
  const phrases = named >= 0 ? alike(named) : sideBySide.length > 1 ? sideBySide : [];
  return meanings.map((meaning, column) => {
    if (phrases.includes(column)) return 'phrase';
    if (meaning === 'label' || meaning === undefined) return undefined;
    const isFirst = meanings.indexOf(meaning) === column;
    return isFirst && (meaning === 'clue' || meaning === 'category') ? meaning : 'skip';
  });
}

/** What each column holds, by its heading or else by its cells. */
export function guessRoles(headings: readonly string[], columns: readonly string[][]): Role[] {
  const roles = rolesOfHeadings(headings, columns);
  const cellsOf = (column: number) => columns[column] ?? [];
  const open = () => [...columns.keys()].filter((column) => !roles[column] && holdsWords(cellsOf(column)));
  const named = roles.includes('phrase');
  const isPlain = (column: number) => !repeats(cellsOf(column)) && averageWords(cellsOf(column)) <= 1.5;
  if (!named && open().length >= NARROWEST_GRID && open().every(isPlain)) {
    const grid = open();
    return roles.map((_, column) => (grid.includes(column) ? 'phrase' : 'skip'));
  }
  if (!roles.includes('category') && (named || open().some((column) => !repeats(cellsOf(column))))) {
    const category = open().find((column) => repeats(cellsOf(column)));
    if (category !== undefined) roles[category] = 'category';
  }
  if (!named) {
    const [first, second] = open();
    const swapped = first !== undefined && second !== undefined && isClueTo(cellsOf(first), cellsOf(second));
    const fallback = Math.max(
      0,
      columns.findIndex((cells) => cells.length > 0),
    );
    roles[(swapped ? second : first) ?? fallback] = 'phrase';
  }
  const [clue, ...others] = open();
  // Under a header, one unknown column is the clue, but several are anyone's guess.
  if (clue !== undefined && !roles.includes('clue') && !(named && others.length > 0)) roles[clue] = 'clue';
  const [third, ...more] = open();
  const bare = headings.length === 0 && more.length === 0 && !roles.includes('category');
  if (third !== undefined && bare) roles[third] = 'category';
  return roles.map((role) => role ?? 'skip');
}

function roleNamed(name: string): Role | undefined {
  if (/^(|-|_|ignore|none)$/i.test(name)) return 'skip';
  const meaning = meaningOf(name);
  return ROLES.find((role) => role === name.toLowerCase()) ?? ROLES.find((role) => role === meaning);
}

function columnNamed(name: string, headings: readonly string[], width: number): number {
  const headed = headings.findIndex((heading) => heading.trim().toLowerCase() === name.toLowerCase());
  const lettered = /^[a-z]$/i.test(name) ? Number.parseInt(name, 36) - 10 : Number(name) - 1;
  const column = headed >= 0 ? headed : lettered;
  if (Number.isInteger(column) && column >= 0 && column < width) return column;
  throw refusal('bad_columns.column', name, width);
}

/** Reads `clue,phrase` (roles from the left), `phrase=2,clue=Meaning`, or `2,1` (phrase, clue, category). */
export function chosenRoles(
  chosen: string | readonly Role[],
  headings: readonly string[],
  width: number,
): Role[] {
  const parts = (typeof chosen === 'string' ? chosen.split(',') : chosen).map((part) => part.trim());
  const inOrder = parts.map(roleNamed);
  const roles = Array<Role>(width).fill('skip');
  for (const [index, part] of parts.slice(0, MOST_COLUMNS).entries()) {
    const [left = '', right] = part.split('=', 2).map((side) => side.trim());
    const positional = !parts.some((each) => each.includes('=')) && !inOrder.includes(undefined);
    const role = positional ? inOrder[index] : right === undefined ? ROLES[index] : roleNamed(left);
    if (!role) throw refusal('bad_columns.role', left, [...ROLES]);
    const column = positional ? index : columnNamed(right ?? left, headings, width);
    if (column < width) roles[column] = role;
  }
  if (roles.includes('phrase')) return roles;
  throw refusal('bad_columns.no_phrase', width);
}
