import { expect, test } from 'vitest';
import { connect, post, request, startServer, table } from './client.ts';
import { describeStores } from './stores.ts';

/** Ben has won the first round. */
async function afterAWin(server, settings = {}) {
  const seated = await table(server, 'cat', { swap: false, ...settings });
  await seated.suspect.guess('cat');
  await seated.judge.sees({ round: { status: 'won' } });
  return seated;
}

const scoreOf = ({ view }) => {
  const { wins, points } = view.players.find(({ id }) => id === view.you.id);
  return { wins, points };
};

describeStores((database) => {
  test('the token of a seat that was left brings its score back, once, also after a restart', async () => {
    const server = await startServer([], { db: await database() });
    const { code, suspect } = await afterAWin(server, { suspects: 4 });
    const score = scoreOf(suspect);
    expect(score.wins).toBe(1);
    await suspect.act('leave');
    await server.kill();
    await server.restart();
    const joinWith = async (formerToken) =>
      connect(server, {
        code,
        ...(await post(server, `api/rooms/${code}/players`, { name: 'Ben', formerToken })),
      });

    expect(scoreOf(await joinWith('no such token'))).toEqual({ wins: 0, points: 0 });
    expect(scoreOf(await joinWith(suspect.token))).toEqual(score);
    expect(scoreOf(await joinWith(suspect.token))).toEqual({ wins: 0, points: 0 });
    await expect(connect(server, { code, token: suspect.token })).rejects.toMatchObject({
      code: 'unknown_token',
    });
  });

  test('a removed player’s name vanishes from the rounds and their reviews', async () => {
    const server = await startServer([], { db: await database() });
    const { code, judge, suspect } = await afterAWin(server, { rounds: 1 });
    const history = () =>
      Promise.all(
        ['', '/1', '/1/review'].map(async (path) => {
          const { status, body } = await request(server, `api/rooms/${code}/rounds${path}`);
          return [status, JSON.stringify(body).includes('Ben')];
        }),
      );
    expect(await history()).toEqual(Array(3).fill([200, true]));
    await judge.act('remove', { player: suspect.view.you.id });
    expect(await history()).toEqual(Array(3).fill([200, false]));
  });
});
