import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bin, hangman, scratch } from '../../cli/test/hangman.ts';
import { backUp, backUpInto } from '../src/platform/database/backup.ts';
import { connect, startServer, table } from './client.ts';
import { inDatabase, runSql } from './stores.ts';

const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name !== '.hangman-backups.json')
    .sort();

async function setUp() {
  const [db, folder] = [join(scratch(), 'hangman.db'), scratch()];
  await inDatabase(db, () => {});
  const save = async (keep) => basename((await backUpInto(db, folder, keep)).saved);
  return { db, folder, save };
}

test('after a clean stop, the database file alone holds every move', async () => {
  const server = await startServer();
  const { code, suspect } = await table(server, 'cat');
  await suspect.guess('ca');
  expect(await server.kill('SIGTERM')).toBe(0);
  const db = join(scratch(), 'alone.db');
  copyFileSync(server.db, db);
  expect((await connect(await startServer([], { db }), { code })).view.round.board).toBe('CA_');
});

test('SQLite syncs through the drive’s cache', async () => {
  const read = (db) => db.read('SELECT * FROM pragma_fullfsync, pragma_synchronous');
  expect(await inDatabase((await setUp()).db, read)).toEqual([{ fullfsync: 1, synchronous: 2 }]);
});

test('SQLite is 3.51.3 or later, where a checkpoint that races another process’s commit is safe', async () => {
  const [{ version }] = await inDatabase((await setUp()).db, (db) =>
    db.read('SELECT sqlite_version() AS version'),
  );
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test.skipIf(process.platform === 'win32')(
  'a backup spares one that is under way, and clears up after one that was killed',
  async () => {
    const { db, folder, save } = await setUp();
    await runSql(db, 'CREATE TABLE ballast AS SELECT zeroblob(50000000) AS bytes');
    const partials = () => filesIn(folder).filter((name) => name.includes('.partial'));
    const other = spawn(process.execPath, [bin, 'backup', folder, '--db', db], { stdio: 'ignore' });
    onTestFinished(() => void other.kill('SIGKILL'));
    await new Promise((resolve) => {
      const watcher = watch(folder, (_, name) => {
        if (!name.endsWith('.partial') || statSync(join(folder, name)).size === 0) return;
        other.kill('SIGSTOP');
        resolve(watcher.close());
      });
    });
    const underWay = partials();
    const first = await save(5);
    expect(underWay).not.toEqual([]);
    expect(partials()).toEqual(underWay);

    other.kill('SIGKILL');
    await once(other, 'exit');
    const second = await save(5);
    expect(filesIn(folder)).toEqual([first, second].sort());
  },
);

test('a folder gets dated, private copies, of which the last are kept', async () => {
  const { db, folder, save } = await setUp();
  const [first, second] = [await save(5), await save(5)];
  await runSql(db, "INSERT INTO dailies VALUES ('en', '2000-01-01', 'walnut')");
  const { stdout } = hangman(['backup', folder, '--keep', '2', '--db', db]);
  const [, third] = /^Saved the backup as (.+)\.\n/.exec(stdout);
  expect(stdout).toContain(`Deleted the old backup ${first}.`);
  expect(first).toMatch(/^hangman-\d{4}-\d\d-\d\dT\d{6}Z\.db$/);
  expect(filesIn(folder)).toEqual([second, basename(third)].sort());
  expect(await runSql(third, 'SELECT phrase FROM dailies')).toEqual([{ phrase: 'walnut' }]);
  if (process.platform !== 'win32') expect(statSync(third).mode & 0o777).toBe(0o600);
});

test('without --keep, a folder keeps 14', async () => {
  const { db, folder, save } = await setUp();
  for (let copies = 0; copies < 14; copies++) await save(20);
  expect(hangman(['backup', folder, '--db', db]).stdout).toMatch(/^Saved.*\nDeleted.*\n$/);
  expect(filesIn(folder)).toHaveLength(14);
});

test('the newest copy is kept though the clock has gone back', async () => {
  const { folder, save } = await setUp();
  await save(1);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2001-02-03T04:05:06Z');
  await save(1);
  expect(filesIn(folder)).toEqual(['hangman-2001-02-03T040506Z.db']);
});

test('only its own, untouched copies of this database are ever deleted', async () => {
  const { db, folder, save } = await setUp();
  const [renamed, replaced] = [await save(9), await save(9)];
  await save(9);
  const ofAnother = basename((await backUpInto((await setUp()).db, folder, 1)).saved);
  renameSync(join(folder, renamed), join(folder, 'end-of-term.db'));
  writeFileSync(join(folder, replaced), 'mine now');
  const [lookalike, aFolder] = ['hangman-2001-01-01T000000Z.db', 'hangman-2002-01-01T000000Z.db'];
  writeFileSync(join(folder, `${lookalike}.partial`), 'notes');
  await backUp(db, join(folder, lookalike));
  mkdirSync(join(folder, aFolder));

  const newest = await save(1);
  expect(filesIn(folder)).toEqual(
    [newest, 'end-of-term.db', replaced, ofAnother, lookalike, `${lookalike}.partial`, aFolder].sort(),
  );
});

test.each([
  ['', /is empty/],
  ['These are my notes, and they are no database.', /not a database/],
])('a database that has become %j costs no earlier copy', async (content, reason) => {
  const { db, folder, save } = await setUp();
  const copy = await save(1);
  for (const file of [db, `${db}-wal`]) writeFileSync(file, content);
  expect(hangman(['backup', folder, '--keep', '1', '--db', db])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(reason),
  });
  expect(filesIn(folder)).toEqual([copy]);
});

test('with a damaged list of copies, the backup is made and nothing is deleted', async () => {
  const { folder, save } = await setUp();
  await save(1);
  writeFileSync(join(folder, '.hangman-backups.json'), '{');
  await expect(save(1)).rejects.toThrow(/^Saved the backup as .*backups\.json is damaged/);
  expect(filesIn(folder)).toHaveLength(2);
});

test('a folder that is not there is named, and no file takes its place', async () => {
  const { db, folder } = await setUp();
  writeFileSync(join(folder, 'notes'), 'notes');
  for (const args of [['absent/'], ['absent', '--keep', '3'], ['notes', '--keep', '3']]) {
    const { stderr } = hangman(['backup', ...args, '--db', db], { cwd: folder });
    expect(stderr).toBe(`Cannot make the backup: there is no folder ${args[0]}.\n`);
  }
  expect(hangman(['backup', folder, '--keep', '0', '--db', db]).status).toBe(2);
  expect([filesIn(folder), readFileSync(join(folder, 'notes'), 'utf8')]).toEqual([['notes'], 'notes']);
});
