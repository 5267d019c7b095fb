import { copyFileSync, readFileSync } from 'node:fs';
import { isPostgres } from '../src/platform/database/open.ts';
import { runSql } from './stores.ts';

// The fixtures are what each released format stored. Never write them anew: every later release must open them.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** The tables that expire, by the format that added them. */
const EXPIRING = [
  ['rooms', 'challenges', 'lists'],
  ['reports', 'word_sets', 'keyrings'],
];

/** Fills a new database as a node of that format left it on being killed just now, and gives its tokens and keys. */
export async function loadFormat(format, db) {
  const name = `format-${format}.${isPostgres(db) ? 'sql' : 'db'}`;
  if (isPostgres(db)) await runSql(db, readFileSync(fixture(name), 'utf8'));
  else copyFileSync(fixture(name), db);
  const [{ last }] = await runSql(db, 'SELECT MAX(used_at) AS last FROM rooms');
  const refresh = (table) => `UPDATE ${table} SET used_at = used_at + ${Date.now() - last};`;
  await runSql(db, EXPIRING.slice(0, format).flat().map(refresh).join(''));
  return JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));
}
