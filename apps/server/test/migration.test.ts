import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, statSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { bin, scratch } from '../../cli/test/hangman.ts';
import { startChores } from '../src/platform/chores.ts';
import { STORE_FORMAT } from '../src/platform/database/migrations.ts';
import { createLog } from '../src/platform/log.ts';
import { connect, eventually, request, startServer } from './client.ts';
import { loadFormat } from './old-formats.ts';
import { describeStores, inDatabase, runSql } from './stores.ts';

const formatOf = async (db) => (await runSql(db, 'SELECT format FROM hangman'))[0].format;
const migrate = (db) => inDatabase(db, ({ upgrade }) => upgrade);
const copiesBeside = (db) => readdirSync(dirname(db)).filter((name) => /\.(format-|partial)/.test(name));

/** As a clean stop leaves it, so that nobody waits for a beat. */
async function loadStopped(db) {
  const keys = await loadFormat(1, db);
  await runSql(db, 'DELETE FROM nodes');
  return keys;
}

/** Takes the name that format 2 gives to a column. */
const BREAK_MIGRATION = 'ALTER TABLE lists ADD COLUMN entries_hidden INTEGER';

describeStores((database) => {
  test('of nodes that start together on format 1, one migrates and all serve', async () => {
    const db = await database();
    const { suspect } = await loadStopped(db);
    const nodes = await Promise.all([1, 2, 3].map(() => startServer([], { db })));
    for (const node of nodes) expect((await connect(node, suspect)).view.round.board).toBe('___É __ ____');
    expect(await formatOf(db)).toBe(STORE_FORMAT);
    await eventually(() => expect(nodes.filter(({ log }) => log.includes('upgraded'))).toHaveLength(1));
  });

  test('a live node of format 1 stops the migration with one sentence, and a killed one does not', async () => {
    const db = await database();
    const { judge } = await loadFormat(1, db);
    await runSql(db, "INSERT INTO nodes SELECT 'old', game_time FROM hangman");
    const beat = () => runSql(db, 'UPDATE hangman SET wall_time = wall_time + 1000');
    const kill = startChores([[1_000, beat]], createLog('silent'));
    onTestFinished(kill);
    await expect(startServer([], { db })).rejects.toThrow(
      /^The server did not start: [^\n]+an older release is still using it, so stop[^\n.]+\.\n$/,
    );
    expect(await formatOf(db)).toBe(1);

    await kill();
    expect((await request(await startServer([], { db }), `api/rooms/${judge.code}`)).status).toBe(200);
  });

  test('a migration that fails part of the way changes nothing', async () => {
    const db = await database();
    await loadStopped(db);
    // The last step, after every table has been altered, is to write the new format.
    await runSql(
      db,
      `DROP TABLE hangman;
       CREATE TABLE hangman (format INTEGER CHECK (format = 1), game_time BIGINT, wall_time BIGINT);
       INSERT INTO hangman VALUES (1, 0, 0)`,
    );
    await expect(migrate(db)).rejects.toThrow(/^Cannot use the database .*constraint/i);
    expect(await runSql(db, 'SELECT lists.unseen FROM lists')).toEqual([{ unseen: 0 }]);
  });
});

test('SQLite first keeps a whole and private copy, with what is still in the write-ahead log', async () => {
  const db = join(scratch(), 'game.db');
  await loadStopped(db);
  // While a connection is open, its commits stay in the log.
  const writer = new DatabaseSync(db);
  onTestFinished(() => writer.close());
  writer.exec("PRAGMA journal_mode = WAL; INSERT INTO dailies VALUES ('2000-01-01', 'walnut')");
  expect(readFileSync(db).includes('2000-01-01')).toBe(false);
  const everything = (file) =>
    Promise.all(
      ['hangman', 'rooms', 'lists', 'dailies'].map((name) => runSql(file, `SELECT * FROM ${name}`)),
    );
  const before = await everything(db);

  expect(await migrate(db)).toEqual({ from: 1, copy: `${db}.format-1` });
  expect(await migrate(db)).toBeUndefined();
  expect(copiesBeside(db)).toEqual(['game.db.format-1']);
  expect(await everything(`${db}.format-1`)).toEqual(before);
  if (process.platform !== 'win32') expect(statSync(`${db}.format-1`).mode & 0o777).toBe(0o600);
});

test('an earlier copy is never overwritten', async () => {
  const db = join(scratch(), 'game.db');
  await loadStopped(db);
  writeFileSync(`${db}.format-1`, 'earlier');
  expect(await formatOf((await migrate(db)).copy)).toBe(1);
  expect(readFileSync(`${db}.format-1`, 'utf8')).toBe('earlier');
});

test('migrations that are killed leave one copy between them', async () => {
  const db = join(scratch(), 'game.db');
  await loadStopped(db);
  // The migration rewrites this round, so that it lasts until the kill.
  await runSql(
    db,
    `INSERT INTO rounds SELECT code, 99, '{"language":"und-Latn","accents":"' || hex(zeroblob(10000000)) || '"}' FROM rooms LIMIT 1`,
  );
  for (const ending of ['.pending', '.partial', '.pending']) {
    const command = spawn(process.execPath, [bin, 'delete-list', 'id', '--db', db], { stdio: 'ignore' });
    const watcher = watch(dirname(db), (_, name) => name.endsWith(ending) && command.kill('SIGKILL'));
    await once(command, 'exit');
    watcher.close();
    expect(await formatOf(db)).toBe(1);
  }
  await runSql(db, 'DELETE FROM rounds WHERE number = 99');
  await migrate(db);
  expect(copiesBeside(db)).toEqual(['game.db.format-1']);

  // As a kill just after the commit leaves it.
  renameSync(`${db}.format-1`, `${db}.format-1.pending`);
  await migrate(db);
  expect(copiesBeside(db)).toEqual(['game.db.format-1']);
});

test('a new database and a failed migration leave no copy', async () => {
  const folder = scratch();
  const [fresh, broken] = [join(folder, 'fresh.db'), join(folder, 'broken.db')];
  await migrate(fresh);
  await loadStopped(broken);
  await runSql(broken, BREAK_MIGRATION);
  await expect(migrate(broken)).rejects.toThrow(/entries_hidden/);
  expect(copiesBeside(fresh)).toEqual([]);
});
