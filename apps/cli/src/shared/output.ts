import { once } from 'node:events';

const BATCH_CHARACTERS = 64 * 1024;

/** Writes many small pieces to standard output, without holding more than the reader has taken. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_CHARACTERS) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
}
