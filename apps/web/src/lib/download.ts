import type { Cell } from '@hangman/words/workbook';

/** Long enough for a browser that asks where to save it. */
const HELD_MS = 180_000;

/** Saves a file on the person's device. */
export function download(name: string, contents: Blob) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HELD_MS);
}

/** Saves rows as an Excel workbook. The first row is the headings, and `name` has no extension. */
export async function downloadWorkbook(name: string, rows: Cell[][]) {
  const { writeWorkbook } = await import('@hangman/words/workbook');
  download(`${name}.xlsx`, await writeWorkbook(rows));
}
