import { accessSync, constants, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '@hangman/engine';
import { dataDirectory } from '@hangman/words';
import { causeOf, codeOf } from '../cause.ts';
import type { Database } from './database.ts';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

export function defaultDatabase(): string {
  return join(dataDirectory(), 'hangman.db');
}

/** Names a database without its password. */
function nameOf(location: string): string {
  if (!location.includes('://')) return location;
  if (!URL.canParse(location)) return 'at that URL';
  const { protocol, host, pathname } = new URL(location);
  return `${protocol}//${host}${pathname}`;
}

export function cannotUse(location: string, error: unknown): Refusal {
  return new Refusal('bad_database', `Cannot use the database ${nameOf(location)}: ${causeOf(error)}.`);
}

/** Tells a SQLite file that is missing from one that is out of reach, as another user's is, and refuses the latter. */
export function hasFile(path: string): boolean {
  try {
    if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw cannotUse(path, error);
  }
}

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables to this release's format. */
export async function openDatabase(location: string): Promise<Database> {
  try {
    if (isPostgres(location)) return await (await import('./postgres.ts')).openPostgres(location);
    if (location.includes('://')) throw new Error('give a SQLite file or a postgres:// URL');
    return await (await import('./sqlite.ts')).openSqlite(resolve(location));
  } catch (error) {
    throw cannotUse(location, error);
  }
}
