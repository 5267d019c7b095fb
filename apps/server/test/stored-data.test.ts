import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../cli/test/hangman.ts';
import { connect, request, startServer } from './client.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

// The fixtures are what format 1 stored. Never write them anew: every later release must open them.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

/** Keeps the fixtures from expiring. */
const REFRESH = ['rooms', 'challenges', 'lists']
  .map((table) => `UPDATE ${table} SET used_at = ${Date.now()};`)
  .join('');

async function expectWhole(db, keysFile) {
  const keys = JSON.parse(readFileSync(fixture(keysFile), 'utf8'));
  const server = await startServer([], { db });
  const withKey = async (path, { key }) =>
    (await request(server, path, undefined, { Authorization: `Bearer ${key}` })).body;

  const [judge, suspect] = [await connect(server, keys.judge), await connect(server, keys.suspect)];
  expect(judge.view).toMatchObject({
    players: [
      { name: 'Ada', role: 'suspect', losses: 1 },
      { name: 'Ben', role: 'judge', wins: 1 },
    ],
    round: { number: 2, board: '___É __ ____', phrase: 'Café au lait', clue: 'A drink' },
  });
  await suspect.act('guess', { id: 'last', letter: 'e' });
  await suspect.guess('cafulit');
  const { rounds } = (await request(server, `api/rooms/${judge.code}/rounds`)).body;
  expect(rounds).toMatchObject([{ outcome: 'won' }, { phrase: 'Hangman', missesLeft: 5 }]);

  const voter = await connect(server, keys.voter);
  await voter.guess('ñ');
  expect(voter.view).toMatchObject({ round: { board: '__Ñ__' }, match: { round: 1, of: 3 } });

  const own = await connect(server, keys.own);
  await own.guess('bat');
  await own.act('next');
  expect(own.view.round.clue).toBe('Purrs');
  expect(JSON.stringify(await withKey(`api/lists/${keys.list.id}/entries`, keys.list))).toContain(
    'Worn on the head',
  );

  const clever = await connect(server, keys.clever);
  await clever.guess('chat');
  expect(clever.view.round).toMatchObject({ status: 'won', wrong: ['B', 'C'], phrase: 'hat' });

  expect((await connect(server, keys.daily)).view.puzzle).toEqual({ kind: 'daily', date: '2026-12-25' });
  expect(await withKey(`api/challenges/${keys.challenge.id}/results`, keys.challenge)).toMatchObject({
    phrase: 'zebra',
    results: [{ name: 'Ben', status: 'won', misses: 1 }],
  });
}

test('a SQLite database of format 1 opens whole', async () => {
  const db = join(scratch(), 'game.db');
  copyFileSync(fixture('format-1.db'), db);
  const sqlite = new Sqlite(db);
  sqlite.exec(REFRESH);
  sqlite.close();
  await expectWhole(db, 'format-1.db.json');
});

test.skipIf(!hasPostgres)('a PostgreSQL database of format 1 opens whole', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const db = await postgres.database();
  const client = new pg.Client(db);
  await client.connect();
  await client.query(readFileSync(fixture('format-1.sql'), 'utf8') + REFRESH);
  await client.end();
  await expectWhole(db, 'format-1.sql.json');
});
