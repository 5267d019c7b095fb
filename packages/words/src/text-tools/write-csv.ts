import type { Entry } from '@hangman/engine';
import { guard } from '../import/columns/markers.ts';

/** A cell that a spreadsheet shows as text and that the reader gives back unchanged. */
export function csvCell(text: string, separator = ','): string {
  const cell = guard(text);
  // A spreadsheet may split at a semicolon, and what follows could then be a formula.
  return /^[#\\]|[",;|\t\r\n]/.test(cell) || cell.includes(separator)
    ? `"${cell.replaceAll('"', '""')}"`
    : cell;
}

/**
 * A list as CSV for download, with the byte-order mark by which Excel knows UTF-8. Give the language
 * to have it read back too.
 */
export function writeCsv(entries: readonly Entry[], language?: string): string {
  const rows = entries.map(({ phrase, clue = '', category = '' }) =>
    [phrase, clue, category].map((text) => csvCell(text)).join(','),
  );
  const top = language ? `# language: ${language}\r\n` : '';
  return `\uFEFF${top}Phrase,Clue,Category\r\n${rows.map((row) => `${row}\r\n`).join('')}`;
}
