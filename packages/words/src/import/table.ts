import { type Sentence, tidy } from '@hangman/engine';
import type { Format, Role } from './reading.ts';

export interface Row {
  line: number;
  cells: string[];
  /** Its one cell is a phrase as it stands, whatever the other rows look like. */
  literal?: boolean;
  /** The category that its place in the file gives it. */
  group?: string;
  /** Why it cannot be an entry. */
  problem?: Sentence;
  /** A cell was left empty because its formula has no result. */
  failed?: boolean;
  bold?: boolean;
}

/** The rows that have something in them, and what the file says of its columns. Every format becomes this. */
export interface Table {
  rows: Row[];
  /** A sheet's name. */
  name?: string;
  /** Given, if only as empty, where the format tells; otherwise a header is looked for among the rows. */
  headings?: string[];
  roles?: (Role | undefined)[];
  languages?: (string | undefined)[];
  /** Its cells are lines that were parted at a sign such as a dash, which a title can have too. */
  parted?: boolean;
  /** They are no gap between rows. */
  comments?: { line: number }[];
}

export interface Source {
  format: Format;
  tables: Table[];
  separator?: string;
  sheets?: string[];
  title?: string;
  /** The language that the file says it has. */
  language?: string;
}

export const MOST_COLUMNS = 100;
/** Guesses look this far down, so that they take the same time for any file. */
export const SAMPLE_ROWS = 500;
export const LONGEST_SAMPLE = 2000;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && /\S/.test(cell);
export const countFilled = (cells: readonly string[]) => cells.filter(isFilled).length;
export const countWords = (text = '') => text.trim().split(/\s+/, 1000).length;
export const textOf = ({ cells }: Row) => cells[0] ?? '';
/** More than one where a cell has line breaks. */
export const countLines = (cells: readonly string[]) => cells.join().split('\n').length;
export const median = (all: readonly number[]) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1] ?? 0;

/** The share of the items that pass; 0 of none. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The item with the highest score; the first on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** A title or a heading as it can be shown. */
export const label = (text = '') => tidy(text.trim().slice(0, 100)).replace(/[\p{Cc}\p{Cs}]/gu, '');
