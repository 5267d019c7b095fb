import { readFile } from 'node:fs/promises';
import { rowsIn } from '../../../packages/words/test/workbook-rows.ts';

/** Presses a button, and gives the name and the rows of the workbook that it saves. */
export async function downloadedRows(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), rows: await rowsIn(await readFile(await download.path())) };
}
