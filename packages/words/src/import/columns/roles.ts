import { ask, askWhether } from '../ask.ts';
import type { Job } from '../job.ts';
import type { Role } from '../reading.ts';
import { shareOf } from '../sample.ts';
import { countWords, type Table } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { languageOf, meaningOf } from './headings.ts';
import { markerLength } from './markers.ts';

// So many columns of single words may be a grid of entries, not an entry and its details.
const NARROWEST_GRID = 4;
const MOST_ANSWERS = 5;

const KANA = /^[\p{scx=Hira}\p{scx=Kana}\s]+$/u;
/** An id or a file's name, though `H2O` is one too. */
const CODE = /^\S*[\d_]\S*$/;

type Cells = readonly string[];
type Stated = (Role | undefined)[];

const mostly = (cells: Cells, pattern: RegExp) => shareOf(cells, (cell) => pattern.test(cell)) >= 0.5;
const averageWords = (cells: Cells) => cells.reduce((sum, cell) => sum + countWords(cell), 0) / cells.length;

/** Word saves a list's letters and bullets as a column of their own. */
const isWord = (cell: string) =>
  /\p{L}/u.test(cell) && markerLength(`${cell}\t`) < cell.length && !/^https?:\/\//.test(cell);

function repeats(cells: Cells): boolean {
  const different = new Set(cells).size;
  if (different === 1) return cells.length > 1;
  // Among three rows, "Bird" twice is a category and "owl" twice is a duplicate.
  const telling = cells.length > 3 || cells.every((cell) => /^\p{Lu}/u.test(cell));
  return telling && different <= cells.length * 0.67;
}

/** The roles that the format and the headings give. */
function statedRoles(headings: Cells, columns: readonly Cells[], given: Table['roles'] = []) {
  const all = columns.map((_, column) => given[column] ?? meaningOf(headings[column] ?? ''));
  const isEmpty = (column: number) => columns[column]?.length === 0;
  // An empty "Answer" beside a filled "Word" is there for pupils to fill in.
  const hasPhrases = all.some((meaning, column) => meaning === 'phrase' && !isEmpty(column));
  const meanings = all.map((meaning, at) =>
    meaning === 'phrase' && hasPhrases && isEmpty(at) ? 'skip' : meaning,
  );
  const stem = (column: number) => headings[column]?.replace(/[\d\s]/g, '').toLowerCase() ?? column;
  const alike = (first: number) =>
    [...columns.keys()].filter((at) => stem(at) === stem(first) && given[at] !== 'skip');
  const named = meanings.includes('phrase') ? meanings.indexOf('phrase') : meanings.indexOf('weak');
  // "Week 1, Week 2" are lists side by side.
  const sideBySide = named < 0 && meanings.includes('category') ? alike(meanings.indexOf('category')) : [];
  const phrases = named >= 0 ? alike(named) : sideBySide.length > 1 ? sideBySide : [];
  return meanings.map((meaning, column): Role | undefined => {
    if (phrases.includes(column)) return 'phrase';
    if (meaning === 'label' || meaning === undefined) return undefined;
    return meanings.indexOf(meaning) === column && (meaning === 'clue' || meaning === 'category')
      ? meaning
      : 'skip';
  });
}

/** Gives the phrase to a column, and the clue and the category to those that are left, in that order. */
function rolesAround(phrase: number, stated: Stated, left: number[], headings: Cells): Role[] {
  const rest = left.filter((column) => column !== phrase);
  const clue = rest.find((column) => languageOf(headings[column] ?? '')) ?? rest[0];
  const ordered = headings.length === 0 && rest.length === 2 && !stated.includes('category');
  return stated.map((role, column) => {
    if (column === phrase) return 'phrase';
    if (column === clue && !stated.includes('clue')) return 'clue';
    return ordered && column === rest[1] ? 'category' : (role ?? 'skip');
  });
}

/** Asks which of some columns has a role, and gives the roles to go on with. */
function askColumn(role: 'phrase' | 'clue', ways: Role[][], likely: number, headings: Cells, job: Job) {
  const answers = ways.slice(0, MOST_ANSWERS).map((roles) => {
    const at = roles.indexOf(role);
    const label = say('answer.column', at + 1, headings[at] && quote(headings[at]));
    return { label, options: { columns: roles.join() } };
  });
  return ways[ask(job, 'columns', say(`doubt.${role}_column`), answers, likely)] ?? [];
}

/** What each column holds: as the file states, or else by their order, with a doubt where that may mislead. */
export function pickRoles(headings: Cells, columns: readonly Cells[], table: Table, job: Job): Role[] {
  const stated = statedRoles(headings, columns, table.roles);
  const cellsOf = (column = -1) => columns[column] ?? [];
  const worded = [...columns.keys()].filter((column) => shareOf(cellsOf(column), isWord) >= 0.5);
  const hasHan = (column: number) => shareOf(cellsOf(column), (cell) => /\p{sc=Han}/u.test(cell)) > 0.2;
  const kana = worded.find((column) => mostly(cellsOf(column), KANA) && !hasHan(column));
  const written = stated.includes('phrase') ? stated.indexOf('phrase') : (worded[0] ?? 0);
  // Chinese characters cannot be played, but their reading in kana can.
  if (kana !== undefined && hasHan(written)) [stated[written], stated[kana]] = ['skip', 'phrase'];
  const named = stated.includes('phrase');
  const unstated = worded.filter((column) => !stated[column]);
  const category = unstated.find((column) => repeats(cellsOf(column)));
  const hasOthers = named || unstated.some((column) => !repeats(cellsOf(column)));
  if (category !== undefined && hasOthers && !stated.includes('category')) stated[category] = 'category';
  const open = unstated.filter((column) => !stated[column]);
  const [first = columns.findIndex((cells) => cells.length > 0), second = -1, third] = open;
  const uncoded = open.filter((column) => !mostly(cellsOf(column), CODE) || column !== first);
  const around = (phrase: number) =>
    rolesAround(Math.max(0, phrase), stated, named ? open : uncoded, headings);

  const isGrid =
    open.length >= NARROWEST_GRID && open.every((column) => averageWords(cellsOf(column)) <= 1.5);
  if (!named && isGrid && headings.length === 0 && category === undefined) {
    const grid = columns.map((_, column) => (open.includes(column) ? 'phrase' : 'skip'));
    const leaning = { yes: { columns: grid.join() }, no: { columns: around(first).join() }, unasked: true };
    return askWhether(job, 'grid', '', leaning) ? grid : around(first);
  }
  // Sentences beside single words are likely to be their clues, whichever comes first.
  const swapped = averageWords(cellsOf(first)) >= 3.5 && averageWords(cellsOf(second)) <= 1.5;
  const hidden = worded.find((at) => table.roles?.[at] && meaningOf(headings[at] ?? '') === 'phrase');
  const likely = hidden ?? (uncoded[0] === second && second >= 0 ? second : undefined);
  const unnamed = third !== undefined && headings.length > 0 && !languageOf(headings[first] ?? '');
  if (!named && (swapped || unnamed || likely !== undefined)) {
    const among = new Set([swapped ? second : first, likely ?? first, ...open]);
    return askColumn('phrase', [...among].map(around), Number(likely !== undefined), headings, job);
  }
  const phrase = named ? stated.indexOf('phrase') : first;
  const roles = around(phrase);
  const rest = open.filter((column) => column !== phrase);
  const last = cellsOf(rest[1]);
  // A third column may be the category, but not one that never repeats.
  const isCategory =
    roles[rest[1] ?? -1] === 'category' && (last.length < 4 || new Set(last).size < last.length);
  const isSettled =
    stated.includes('clue') || isCategory || languageOf(headings[roles.indexOf('clue')] ?? '');
  if (rest.length < 2 || isSettled) return roles;
  const others = rest.slice(1).map((clue) => rolesAround(phrase, stated, [clue], headings));
  return askColumn('clue', [roles, ...others], 0, headings, job);
}
