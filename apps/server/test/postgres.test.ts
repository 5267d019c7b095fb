import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../src/platform/database/open.ts';
import { eventually, startServer } from './client.ts';
import { hasPostgres, startPostgres } from './postgres.ts';
import { inDatabase, runSql } from './stores.ts';

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function listenTo(url) {
    const { channel, close } = await openDatabase(url);
    onTestFinished(close);
    const heard = [];
    channel.hear = (message) => heard.push(message);
    await channel.check();
    return { channel, heard };
  }

  test('messages of any size arrive whole and in order, at every node but their own', async () => {
    const url = await postgres.database();
    const [one, two, three] = [await listenTo(url), await listenTo(url), await listenTo(url)];
    await runSql(url, "NOTIFY hangman, 'stranger 0 1 nonsense'");
    // These span the end of one piece, and the 8,000 bytes that a notification cannot have.
    const lengths = [5_915, 7_990].flatMap((from) => Array.from({ length: 15 }, (_, more) => from + more));
    const messages = [
      ...lengths.map((length) => 'a'.repeat(length)),
      '語\0😀'.repeat(50_000),
      'same',
      'same',
    ];
    await Promise.all(
      [one, two].map(async ({ channel }, sender) => {
        for (const text of messages) {
          channel.send([sender, text]);
          await channel.check();
        }
      }),
    );
    const from = (sender) => messages.map((text) => [sender, text]);
    await eventually(() =>
      expect([one, two, three].map(({ heard }) => heard.length / messages.length)).toEqual([1, 1, 2]),
    );
    expect([one.heard, two.heard]).toEqual([from(1), from(0)]);
    expect(three.heard.toSorted(([a], [b]) => a - b)).toEqual([...from(0), ...from(1)]);
  });

  test.skipIf(process.platform === 'win32')(
    'each fault with encryption says what to do, and doing it works',
    async () => {
      const url = await postgres.database();
      const open = (query, at = url) =>
        inDatabase(`${at}?${query}`, (db) =>
          db.read('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'),
        );
      await expect(open('sslmode=prefer')).rejects.toThrow(
        /does not offer encryption, .* sslmode=disable\.$/,
      );
      expect(await open('sslmode=disable')).toEqual([{ ssl: false }]);

      const certificate = postgres.encrypt();
      await expect(startServer([], { db: `${url}?sslmode=require` })).rejects.toThrow(
        /^The server did not start: [^\n]+unknown authority, so [^\n.]+sslrootcert[^\n.]+sslmode=no-verify[^\n.]+\.\n$/,
      );
      await expect(open('sslrootcert=system')).rejects.toThrow(/leave it out and write sslmode=verify-full/);
      await expect(open('sslrootcert=missing.crt')).rejects.toThrow(/missing\.crt, does not exist\.$/);
      const trusted = `sslmode=require&sslrootcert=${certificate}`;
      await expect(open(trusted, url.replace('127.0.0.1', 'localhost'))).rejects.toThrow(
        /for another host name/,
      );
      for (const query of [trusted, 'sslmode=no-verify', 'sslmode=require&uselibpqcompat=true'])
        expect(await open(query)).toEqual([{ ssl: true }]);
    },
  );
});
