import { expect, test } from 'vitest';
import { connect, request, startServer } from './client.ts';
import { loadFormat1 } from './format-1.ts';
import { describeStores } from './stores.ts';

async function expectWhole(db, keys) {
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

describeStores((database) => {
  test('a database of format 1 opens whole, and its rooms play on', async () => {
    const db = await database();
    await expectWhole(db, await loadFormat1(db));
  });
});
