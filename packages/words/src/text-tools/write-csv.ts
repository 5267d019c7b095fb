import type { Entry } from '@hangman/engine';
import { DOWNLOADED } from '../import/guesses/roles.ts';
import { readWritten } from '../import/guesses/written.ts';
import { guard } from '../import/parsers/markers.ts';

/** A cell that a spreadsheet shows as text and that the reader gives back unchanged. */
export function csvCell(text: string, separator = ','): string {
  const cell = guard(text);
  // A spreadsheet may split at a semicolon, and what follows could then be a formula.
  return /^[#\\]|[",;|\t\r\n]/.test(cell) || cell.includes(separator)
    ? `"${cell.replaceAll('"', '""')}"`
    : cell;
}

/** A list as a header and a row for each entry. The last two columns, if they are needed, also keep `a / b` from being read apart. */
export function rowsOf(entries: readonly Entry[]): string[][] {
  const width = entries.some(
    ({ phrase, clue, also, note }) => also || note || readWritten(phrase, Boolean(clue)).phrase !== phrase,
  )
    ? 5
    : 3;
  const rows = entries.map(({ phrase, clue = '', category = '', also = [], note = '' }) => [
    phrase,
    clue,
    category,
    also.join(' / '),
    note,
  ]);
  return [DOWNLOADED, ...rows].map((cells) => cells.slice(0, width));
}

/**
 * A list as CSV for download, with the byte-order mark by which Excel knows UTF-8. Give the language
 * to have it read back too.
 */
export function writeCsv(entries: readonly Entry[], language?: string): string {
  const rows = rowsOf(entries).map((cells) => cells.map((text) => csvCell(text)).join(','));
  const top = language ? `# language: ${language}\r\n` : '';
  return `\uFEFF${top}${rows.map((row) => `${row}\r\n`).join('')}`;
}
