import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '@hangman/engine';
import { causeOf } from '../cause.ts';
import { datedName, keepLast } from './backup-folder.ts';
import { hasFile, isPostgres } from './open.ts';
import { copySqlite } from './sqlite-copy.ts';

function refuse(why: string): never {
  throw new Refusal('no_backup', `Cannot make the backup: ${why}.`);
}

/** Copies a SQLite database as it is at one moment, also while a server writes to it. */
export async function backUp(location: string, target: string): Promise<void> {
  if (isPostgres(location)) refuse('this command is for SQLite, so use pg_dump for PostgreSQL');
  if (!hasFile(location)) refuse(`there is no database at ${location}`);
  // SQLite takes an empty file for a database, whose copies would push the good ones out.
  if (statSync(location).size === 0) refuse(`${location} is empty`);
  if (existsSync(target)) refuse(`${target} already exists`);
  if (!existsSync(dirname(target))) refuse(`there is no folder ${dirname(target)}`);
  try {
    copySqlite(resolve(location), resolve(target));
  } catch (error) {
    refuse(causeOf(error));
  }
}

/** Writes a dated copy into a folder. Only once it is whole are all but the last `keep` deleted. */
export async function backUpInto(
  location: string,
  folder: string,
  keep: number,
): Promise<{ saved: string; deleted: string[] }> {
  // It is not made: a missing folder may be a disk that is not mounted.
  if (!existsSync(folder) || !statSync(folder).isDirectory()) refuse(`there is no folder ${folder}`);
  const name = datedName(folder, location);
  const saved = join(folder, name);
  await backUp(location, saved);
  try {
    return { saved, deleted: keepLast(keep, folder, name, realpathSync(location)) };
  } catch (error) {
    throw new Refusal(
      'no_backup',
      `Saved the backup as ${saved}, but cannot delete old ones: ${causeOf(error)}.`,
    );
  }
}
