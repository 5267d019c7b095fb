import type { Entry } from '@hangman/engine';

/**
 * `lines` has an entry a line, `items` has entries between commas or semicolons, `words` has them
 * between spaces, and `table` is CSV and its relatives.
 */
export const FORMATS = ['lines', 'items', 'words', 'table', 'xlsx', 'json', 'kvtml'] as const;
export type Format = (typeof FORMATS)[number];

export const ROLES = ['phrase', 'clue', 'category', 'skip'] as const;
export type Role = (typeof ROLES)[number];

export const MOST_UPLOAD_BYTES = 5 * 1024 * 1024;
export const MOST_FILE_BYTES = 50 * 1024 * 1024;

/** All but `name` and `mostBytes` override a guess. */
export interface ReadOptions {
  /** The file's name, whose extension hints at the format. Pasted text has none. */
  name?: string;
  /** The largest file to accept: 5 MB for `readList` and 50 MB for `readListFile` unless given. */
  mostBytes?: number;
  encoding?: string;
  language?: string;
  format?: Format;
  /** The character between a table's columns, or between items. */
  separator?: string;
  /** A role for each column from the left, or as text: `clue,phrase`, `phrase=2,clue=Meaning`. */
  columns?: string | readonly Role[];
  /** The line on which the entries start. What is above it is titles and the header. */
  firstLine?: number;
  /** The one sheet of a workbook to read, by name or number. */
  sheet?: string;
  /** Whether list numbers and bullets are taken off. */
  markers?: boolean;
  /** Whether a line that starts with `#` is a comment. */
  comments?: boolean;
}

export interface Column {
  role: Role;
  heading?: string;
  /** The first few cells. They show entries, so keep them from a host who wants to play. */
  sample: string[];
}

export interface Skipped<Text = string> {
  line: number;
  reason: Text;
}

/** Plain data, so it can leave a worker thread. Notes and reasons quote no entry. */
export interface Reading<Text = string> {
  encoding: string;
  language: string;
  format: Format;
  entries: Entry[];
  skipped: Skipped<Text>[];
  /** A sentence for each guess. */
  notes: Text[];
  title?: string;
  separator?: string;
  /** Empty when the file has no columns. */
  columns: Column[];
  firstLine?: number;
  /** Every sheet of a workbook that has something on it. */
  sheets?: string[];
  /** Whether list numbers or bullets were taken off. */
  markers: boolean;
}
