import { existsSync } from 'node:fs';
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
  const { copySqlite } = await import('./sqlite-copy.ts');
  try {
    copySqlite(resolve(location), resolve(target));
  } catch (error) {
    refuse(causeOf(error));
  }
}
