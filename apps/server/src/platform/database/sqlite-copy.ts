import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { causeOf, codeOf } from '../cause.ts';
import { STORE_FORMAT } from './migrations.ts';
import { DURABLE, failedWith, loadDriver } from './sqlite-driver.ts';

const PARTIAL = /\.[\da-f]{8}\.partial$/;

function removePartial(partial: string): void {
  for (const file of [`${partial}-journal`, partial]) rmSync(file, { force: true });
}

/** A copy is locked while it is written, and the lock ends with its process. */
function isAbandoned(partial: string): boolean {
  const Sqlite = loadDriver();
  const sqlite = new Sqlite(partial);
  try {
    sqlite.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    return !failedWith(error, 'busy');
  } finally {
    sqlite.close();
  }
}

/** Deletes what killed processes left of their copies of a database. */
function removeAbandoned(path: string, folder: string): void {
  for (const name of readdirSync(folder)) {
    if (!name.startsWith(parse(path).name) || !PARTIAL.test(name)) continue;
    try {
      if (isAbandoned(join(folder, name))) removePartial(join(folder, name));
    } catch {
      // Another user's file must not stop this copy.
    }
  }
}

/** Copies all that has been committed, the write-ahead log included, to one file that only its owner reads. */
export function copySqlite(path: string, target: string): void {
  const Sqlite = loadDriver();
  removeAbandoned(path, dirname(target));
  // A copy that is cut short must not pass for a whole one.
  const partial = join(dirname(target), `${basename(path)}.${randomUUID().slice(0, 8)}.partial`);
  const sqlite = new Sqlite(path);
  try {
    sqlite.exec(`PRAGMA busy_timeout = 5000; ${DURABLE}`);
    writeFileSync(partial, '', { mode: 0o600 });
    sqlite.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    sqlite.close();
    removePartial(partial);
  }
}

/** Where the copy waits for its migration to commit. Each try takes the place of the last. */
const pendingCopy = (path: string, format: number) => `${path}.format-${format}.pending`;

/** Beside the database, and never an earlier copy's. */
function freeName(path: string, format: number): string {
  let copy = `${path}.format-${format}`;
  for (let number = 2; existsSync(copy); number++) copy = `${path}.format-${format}.${number}`;
  return copy;
}

export function dropPendingCopy(path: string, format: number): void {
  rmSync(pendingCopy(path, format), { force: true });
}

/** Copies a database that is about to leave `format`. Gives the name that `keepPendingCopies` will give the copy. */
export function copyBeforeUpgrade(path: string, format: number): string {
  const copy = freeName(path, format);
  try {
    dropPendingCopy(path, format);
    copySqlite(path, pendingCopy(path, format));
    return copy;
  } catch (error) {
    throw new Error(`it is copied to ${copy} before it is upgraded, and that failed: ${causeOf(error)}`);
  }
}

/** For a database that has been upgraded, perhaps by a process that was killed before it got here. */
export function keepPendingCopies(path: string): void {
  for (let format = 1; format < STORE_FORMAT; format++) {
    try {
      renameSync(pendingCopy(path, format), freeName(path, format));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}
