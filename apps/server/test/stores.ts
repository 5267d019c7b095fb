import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { afterAll, beforeAll, describe } from 'vitest';
import { isPostgres, openDatabase } from '../src/platform/database/open.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

function startSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  let databases = 0;
  return {
    database: async () => join(folder, `game${databases++}.db`),
    stop: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** Declares the same tests for each store. `database()` gives a new `--db` value. */
export function describeStores(declare) {
  for (const [name, start, available] of [
    ['SQLite', startSqlite, true],
    ['PostgreSQL', startPostgres, hasPostgres],
  ]) {
    describe.skipIf(!available)(`on ${name}`, () => {
      let store;
      beforeAll(async () => {
        store = await start();
      });
      afterAll(() => store.stop());
      declare(() => store.database());
    });
  }
}

/** Goes behind the server's back. */
export async function inDatabase(location, work) {
  const db = await openDatabase(location);
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}

/** Runs SQL without the server's code, which would migrate the database. A lone SELECT gives its rows. */
export async function runSql(location, sql) {
  if (isPostgres(location)) {
    const client = new pg.Client(location);
    await client.connect();
    return client
      .query(sql)
      .then(({ rows }) => rows)
      .finally(() => client.end());
  }
  const sqlite = new DatabaseSync(location);
  try {
    sqlite.exec('PRAGMA busy_timeout = 5000');
    return sql.startsWith('SELECT') ? sqlite.prepare(sql).all() : void sqlite.exec(sql);
  } finally {
    sqlite.close();
  }
}
