import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { percentile } from './statistics.ts';

const PAGE = Buffer.alloc(4096, 1);
const SYNCS = 300;

/** The median milliseconds to overwrite a page and sync it, where the servers keep their databases. */
export function timeDiskSync(): number {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  const file = openSync(join(folder, 'log'), 'w');
  const writePage = (index: number) => {
    const began = performance.now();
    writeSync(file, PAGE, 0, PAGE.length, index * PAGE.length);
    fsyncSync(file);
    return performance.now() - began;
  };
  const writeAll = () => Array.from({ length: SYNCS }, (_, index) => writePage(index));
  try {
    // Like a write-ahead log, the file has its full length for most of its life.
    writeAll();
    return percentile(writeAll(), 50);
  } finally {
    closeSync(file);
    rmSync(folder, { recursive: true });
  }
}
