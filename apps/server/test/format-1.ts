import { copyFileSync, readFileSync } from 'node:fs';
import { isPostgres } from '../src/platform/database/open.ts';
import { runSql } from './stores.ts';

// The fixtures are what format 1 stored. Never write them anew: every later release must open them.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** Keeps the fixtures from expiring. */
const REFRESH = ['rooms', 'challenges', 'lists']
  .map((table) => `UPDATE ${table} SET used_at = ${Date.now()};`)
  .join('');

/** Fills a new database as a node of format 1 left it on being killed, and gives its tokens and keys. */
export async function loadFormat1(db) {
  const name = isPostgres(db) ? 'format-1.sql' : 'format-1.db';
  if (isPostgres(db)) await runSql(db, readFileSync(fixture(name), 'utf8'));
  else copyFileSync(fixture(name), db);
  await runSql(db, REFRESH);
  return JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));
}
