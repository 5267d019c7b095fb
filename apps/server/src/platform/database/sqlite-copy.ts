import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { causeOf } from '../cause.ts';
import { DURABLE, loadDriver } from './sqlite-driver.ts';

/** Copies all that has been committed, the write-ahead log included, to one file that only its owner reads. */
export function copySqlite(path: string, target: string): void {
  // A copy that is cut short must not pass for a whole one.
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const Sqlite = loadDriver();
  const sqlite = new Sqlite(path);
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    sqlite.exec(`PRAGMA busy_timeout = 5000; ${DURABLE}`);
    sqlite.prepare('VACUUM INTO ?').run([partial]);
    renameSync(partial, target);
  } finally {
    sqlite.close();
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
}

/** Copies a database that is about to leave `format`, beside it and never over an earlier copy. */
export function keepCopy(path: string, format: number): string {
  let copy = `${path}.format-${format}`;
  for (let number = 2; existsSync(copy); number++) copy = `${path}.format-${format}.${number}`;
  try {
    copySqlite(path, copy);
    return copy;
  } catch (error) {
    throw new Error(`it is copied to ${copy} before it is upgraded, and that failed: ${causeOf(error)}`);
  }
}
