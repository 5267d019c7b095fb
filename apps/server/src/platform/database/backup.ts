import { chmodSync, existsSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Refusal } from '@hangman/engine';
import { causeOf } from '../cause.ts';
import { isPostgres } from './open.ts';

function refuse(why: string): never {
  throw new Refusal('no_backup', `Cannot make the backup: ${why}.`);
}

/** Copies a SQLite database as it is at one moment, also while a server writes to it. */
export async function backUp(location: string, target: string): Promise<void> {
  if (isPostgres(location)) refuse('this command is for SQLite, so use pg_dump for PostgreSQL');
  if (!existsSync(location)) refuse(`there is no database at ${location}`);
  if (existsSync(target)) refuse(`${target} already exists`);
  if (!existsSync(dirname(target))) refuse(`there is no folder ${dirname(target)}`);
  const { default: Sqlite } = await import('libsql');
  try {
    const sqlite = new Sqlite(resolve(location));
    sqlite.exec('PRAGMA busy_timeout = 5000');
    sqlite.prepare('VACUUM INTO ?').run([resolve(target)]);
    sqlite.close();
    chmodSync(target, 0o600);
  } catch (error) {
    rmSync(target, { force: true });
    refuse(causeOf(error));
  }
}
