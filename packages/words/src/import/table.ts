import type { Sentence } from '@hangman/engine';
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
  /** The lines that were comments, and so are no gap between rows. */
  comments?: number[];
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

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && /\S/.test(cell);
export const countFilled = (cells: readonly string[]) => cells.filter(isFilled).length;
export const countWords = (text = '') => text.trim().split(/\s+/, 1000).length;
