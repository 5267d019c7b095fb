import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { openDatabase } from '../src/platform/database/open.ts';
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
