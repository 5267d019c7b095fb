import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { hangman, scratch } from '../../cli/test/hangman.ts';
import { STORE_FORMAT } from '../src/platform/database/migrations.ts';
import { openSqlite } from '../src/platform/database/sqlite.ts';
import { addressesOf, lanAddress } from '../src/platform/network.ts';
import { connect, request, startServer, table } from './client.ts';
import { freePort } from './postgres.ts';

function failToStart(args, cwd = scratch()) {
  const { status, stdout, stderr } = hangman(['serve', '--host', '127.0.0.1', '--port', '0', ...args], {
    cwd,
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  return stderr;
}

test('a missing or empty phrase file stops the start', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'empty.txt'), '\n');
  expect(failToStart(['--phrases', 'absent.txt'], cwd)).toMatch(/absent\.txt.*no such file/);
  expect(failToStart(['--phrases', 'empty.txt'], cwd)).toMatch(/empty\.txt/);
});

test('a new database that another server is setting up is waited for', async () => {
  const path = join(scratch(), 'game.db');
  const other = new DatabaseSync(path);
  other.exec('BEGIN IMMEDIATE');
  // By this turn of the event loop, the first try has met the lock.
  setImmediate(() => {
    other.exec('COMMIT');
    other.close();
  });
  const db = await openSqlite(path);
  expect(await db.read('SELECT format FROM hangman')).toEqual([{ format: STORE_FORMAT }]);
  await db.close();
});

test('a busy port stops the start, and its own flag is named', async () => {
  const { port } = await startServer();
  for (const flag of ['--port', '--metrics-port'])
    expect(failToStart([flag, String(port)])).toMatch(
      new RegExp(`port ${port}.*already in use.* ${flag}\\.`),
    );
});

test('a database that cannot be used stops the start', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'folder'));
  writeFileSync(join(cwd, 'notes.txt'), 'These are my notes, and they are no database.');
  expect(failToStart(['--db', 'folder'], cwd)).toMatch(/folder: it is a folder/);
  expect(failToStart(['--db', 'notes.txt/game.db'], cwd)).toMatch(/not a folder/);
  expect(failToStart(['--db', 'notes.txt'], cwd)).toMatch(/not a database/);
  const unreachable = failToStart(['--db', `postgres://ada:hunter2@127.0.0.1:${await freePort()}/game`]);
  expect(unreachable).toMatch(/nothing answers/);
  expect(unreachable).not.toContain('hunter2');
});

test.each([
  ['backup', 'copy.db'],
  ['delete-list', 'id'],
])('%s tells a missing database from one that it cannot reach', (...command) => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'folder'));
  writeFileSync(join(cwd, 'notes.txt'), 'notes');
  const complaint = (db) => hangman([...command, '--db', db], { cwd }).stderr;
  expect(complaint('absent.db')).toMatch(/here is no database at absent\.db\.\n$/);
  expect(complaint('folder')).toMatch(/folder: it is not an ordinary file\.\n$/);
  expect(complaint('notes.txt/game.db')).toMatch(/part of its path is not a folder\.\n$/);
});

test('where SQLite’s binary cannot load, each command says what to do', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'game.db'), 'never opened');
  for (const command of [
    ['serve', '--host', '127.0.0.1', '--port', '0'],
    ['backup', 'copy.db'],
    ['delete-list', 'id'],
  ]) {
    expect(
      hangman([...command, '--db', 'game.db'], { cwd, env: { NODE_OPTIONS: '--no-addons' } }),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^[^\n]+SQLite's binary does not load on this system [^\n]+\.\n$/),
    });
  }
});

test.runIf(process.platform === 'linux')('a database among the system files stops the start', () => {
  expect(failToStart(['--db', '/proc/hangman/game.db'])).toMatch(/nothing can be created there/);
  expect(failToStart(['--db', '/dev/null'])).toMatch(/not an ordinary file/);
});

test.each([
  ["a newer release's", 'CREATE TABLE hangman (format); INSERT INTO hangman VALUES (99)', /newer release/],
  ["another program's", 'CREATE TABLE accounts (id)', /another program/],
])('%s database is left untouched', (_, sql, reason) => {
  const file = join(scratch(), 'game.db');
  const sqlite = new DatabaseSync(file);
  sqlite.exec(sql);
  sqlite.close();
  const before = readFileSync(file);
  expect(failToStart(['--db', file])).toMatch(reason);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test.each([
  ['serv'],
  ['--port', 'http'],
  ['--base-path', '/a b'],
  ['--trust-proxy', 'me'],
  ['--public-url', 'x'],
  ['--privacy-url', 'javascript:alert(1)'],
  ['--privacy-url', '/privacy'],
  ['--legal-url', 'ftp://example.org/legal'],
  ['--legal-url', 'https://ada:secret@example.org/'],
])('%s %s is wrong usage', (...args) => {
  expect(hangman(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^[^\n]+\n$/) });
});

test('the network address is that of a real interface, and absent on loopback', () => {
  const on = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = { lo: on('127.0.0.1', true), docker0: on('172.17.0.1'), wlan0: on('192.168.1.20') };
  expect(lanAddress(interfaces)).toBe('192.168.1.20');
  expect(addressesOf({ address: '127.0.0.1', port: 80 }, '/')).toEqual({ local: 'http://127.0.0.1:80/' });
  expect(addressesOf({ address: '192.168.1.20', port: 80 }, '/a/').network).toBe('http://192.168.1.20:80/a/');
});

test('invitations carry the public address', async () => {
  const server = await startServer(['--public-url', 'https://games.example.org/hangman']);
  expect((await request(server, 'api/info')).body.invitationBase).toBe('https://games.example.org/hangman/');
});

test('the operator’s links come from flags or the environment, and stay text in the page', async () => {
  const linksOf = async ({ url }) =>
    (await (await fetch(`${url}teach`)).text()).match(/<link rel="(privacy|terms)[^>]*>/g);
  const withEnv = (...settings) => ({ wrap: ['env', ...settings] });
  const odd = ['--privacy-url', 'https://example.org/?a=$&copy;b="><script>'];
  expect(await linksOf(await startServer(odd, withEnv('LEGAL_URL=http://example.org/legal#top')))).toEqual([
    '<link rel="privacy-policy" href="https://example.org/?a=$&amp;copy;b=%22%3E%3Cscript%3E">',
    '<link rel="terms-of-service" href="http://example.org/legal#top">',
  ]);
  expect(await linksOf(await startServer([], withEnv('PRIVACY_URL=', 'LEGAL_URL=')))).toBeNull();
});

test('a backup made during a game carries the game on, and never overwrites a file', async () => {
  const server = await startServer();
  const { code, suspect } = await table(server, 'cat');
  await suspect.guess('c');
  const copy = join(scratch(), 'copy.db');
  expect(hangman(['backup', copy, '--db', server.db]).status).toBe(0);
  expect(hangman(['backup', copy, '--db', server.db])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already exists/),
  });
  const restored = await connect(await startServer([], { db: copy }), { code, token: suspect.token });
  await restored.guess('at');
  expect(restored.view.round.status).toBe('won');
});

test('metrics are served on their own port only', async () => {
  const server = await startServer(['--metrics-port', '0']);
  await table(server, 'cat');
  const text = await (await fetch(/Metrics: +(\S+)/.exec(server.output)[1])).text();
  expect(text).toContain('hangman_connections 3');
  expect(text).toContain('hangman_command_seconds_count{outcome="ok"} 1');
  expect(await (await fetch(`${server.url}metrics`)).text()).not.toContain('hangman_connections');
});

test('logs are JSON lines without a token or a phrase', async () => {
  const server = await startServer(['--log-level', 'debug']);
  const { judge, suspect } = await table(server, 'zebra');
  await suspect.send('solve', { phrase: 'zebras' });
  await server.kill('SIGTERM');
  const lines = server.log.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('room created');
  for (const secret of ['zebra', judge.token, suspect.token]) expect(server.log).not.toContain(secret);
});

test('a guess about the phrase file can be overruled', async () => {
  const file = join(scratch(), 'capitals.csv');
  writeFileSync(file, 'Norway,Oslo\nPortugal,Lisbon\n');
  const server = await startServer(['--phrases', file, '--columns', 'clue,phrase', '--language', 'nb']);
  const { body } = await request(server, 'api/lists');
  expect(body.lists).toContainEqual(
    expect.objectContaining({ id: 'phrases', language: 'nb', lengths: [4, 6] }),
  );
});
