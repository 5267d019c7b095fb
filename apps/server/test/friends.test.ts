import { expect, test } from 'vitest';
import { DAY } from '../src/platform/limits.ts';
import { connect, host, post, request, startServer, table } from './client.ts';
import { describeStores, inDatabase } from './stores.ts';
import { api } from './teaching.ts';
import { letGracePass } from './time.ts';

const gamesOf = async (server, seats) =>
  (await request(server, 'api/games', { seats: seats.map(({ code, token }) => ({ code, token })) })).body
    .games;

describeStores((database) => {
  test('a request made on one node is granted on another, and its token is then a seat', async () => {
    const db = await database();
    const [one, two] = [await startServer([], { db }), await startServer([], { db })];
    const { code, judge } = await table(one, 'zebra');
    const cy = await post(two, `api/rooms/${code}/requests`, { name: 'Cy' });
    const di = await post(two, `api/rooms/${code}/requests`, { name: 'Di' });
    await expect(connect(two, { code, token: cy.token })).rejects.toMatchObject({ code: 'unknown_token' });
    await api(two, 'DELETE', `rooms/${code}/requests`, di.token);
    await judge.sees({ you: { requests: [{ id: cy.id, name: 'Cy' }] } });
    await judge.act('admit', { request: cy.id });
    expect((await connect(two, { code, token: cy.token })).view.you.role).toBe('suspect');
  });

  test('a duel between two people is kept for 90 days, and any other room for 7', async () => {
    const server = await startServer([], { db: await database() });
    const rooms = [
      [(await table(server, 'cat')).judge, 89],
      [(await table(server, 'cat')).judge, 92],
      [(await table(server, 'cat', { suspects: 3 })).judge, 9],
      [await host(server, 'judge'), 9],
    ];
    await server.kill();
    await inDatabase(server.db, async (db) => {
      for (const [{ code }, days] of rooms)
        await db.write(['UPDATE rooms SET used_at = ? WHERE code = ?', Date.now() - days * DAY, code]);
    });
    await server.restart();
    await letGracePass(server);
    const seats = rooms.map(([seat]) => seat);
    expect(await gamesOf(server, seats)).toMatchObject([{ code: seats[0].code }]);
  });
});

test('asking how games stand connects nobody, and its wrong codes are not held against anyone', async () => {
  const server = await startServer();
  const judge = await host(server, 'judge');
  const { code } = judge;
  const ben = { code, ...(await post(server, `api/rooms/${code}/players`, { name: 'Ben' })) };
  await judge.act('setPhrase', { phrase: 'zebra' });
  const wrong = [
    { code, token: 'wrong' },
    { code: '\0', token: '' },
    ...Array(97).fill({ ...ben, code: 'AAAAAA' }),
  ];
  for (let count = 0; count < 7; count++) {
    expect(await gamesOf(server, [...wrong, ben])).toEqual([
      {
        ...{ code, mode: 'duel', listName: judge.view.listName, others: ['Ada'], otherCount: 1 },
        ...{ list: 'phrases', score: { own: 0, other: 0 }, move: 'yours' },
      },
    ]);
  }
  const { view } = await connect(server, { code });
  expect(view.players).toMatchObject([{ connected: true }, { connected: false }]);
  expect((await request(server, 'api/games', { seats: [...wrong, ben, ben] })).status).toBe(400);
});
