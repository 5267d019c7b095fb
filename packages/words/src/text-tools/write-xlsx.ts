import type { Entry } from '@hangman/engine';
import { guard, hasMarker, unguard } from '../import/parsers/markers.ts';
import { writeWorkbook } from '../workbook.ts';
import { rowsOf } from './write-csv.ts';

/** A workbook runs no text, so only what the reader would trim, or take for a comment, is marked. */
function cellOf(text: string, column: number): string | null {
  if (unguard(text) !== text || (column === 0 && hasMarker(text))) return guard(text);
  return text.startsWith('# ') ? ` ${text}` : text || null;
}

/** A list as a workbook for download. Its sheet is named for the language, so that this reads back too. */
export function writeXlsx(entries: readonly Entry[], language: string): Promise<Blob> {
  const rows = rowsOf(entries).map((cells) => cells.map(cellOf));
  return writeWorkbook(rows, `language=${language}`);
}
