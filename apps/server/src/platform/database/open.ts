import { join, resolve } from 'node:path';
import { Refusal } from '@hangman/engine';
import { dataDirectory } from '@hangman/words';
import { causeOf } from '../cause.ts';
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
