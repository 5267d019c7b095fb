import { expect, test } from 'vitest';
import { connect, host, post, request, startServer } from './client.ts';

async function withChallenge() {
  const server = await startServer();
  const { id, key } = await post(server, 'api/challenges', { name: 'Ada', phrase: 'ox' });
  const play = async (body) => connect(server, await post(server, `api/challenges/${id}/rooms`, body));
  return { server, id, key, play };
}

test('a puzzle’s room says where a friend gets a try of their own, and no other room does', async () => {
  const { server, id, play } = await withChallenge();
  const date = new Date().toISOString().slice(0, 10);
  const rooms = [
    await play({ name: 'Ben' }),
    await post(server, 'api/daily', { name: 'Ben', date }),
    await host(server, 'judge'),
  ];
  const summaries = await Promise.all(rooms.map(({ code }) => request(server, `api/rooms/${code}`)));
  expect(summaries.map(({ body }) => body.ownTry)).toEqual([`c/${id}`, 'daily/en', undefined]);
});

test('a second try stays marked in the results as it is played', async () => {
  const { server, id, key, play } = await withChallenge();
  await play({ name: 'Ben' });
  await (await play({ name: 'Benny', again: true })).guess('OX');
  const { body } = await request(server, `api/challenges/${id}/results`, undefined, {
    authorization: `Bearer ${key}`,
  });
  const marks = Object.fromEntries(body.results.map(({ name, status, again }) => [name, [status, again]]));
  expect(marks).toEqual({ Ben: ['guessing', undefined], Benny: ['won', true] });
});

test('the view of a finished puzzle has its moves in order', async () => {
  const ben = await (await withChallenge()).play({ name: 'Ben' });
  await ben.guess('OZX');
  expect(ben.view.round.moves.map(({ letter, count }) => letter + count)).toEqual(['O1', 'Z0', 'X1']);
});

test('a new room goes on down a list from where it is asked to, and otherwise from the top', async () => {
  const server = await startServer();
  const settings = { list: 'countries', order: 'sequential' };
  async function drawn(from) {
    const judge = await connect(
      server,
      await post(server, 'api/rooms', { name: 'Ada', role: 'judge', settings, from }),
    );
    await judge.act('draw');
    return judge.view.round.phrase;
  }
  expect([await drawn(1), await drawn(undefined)]).toEqual(['Australia', 'Argentina']);
  const refused = await request(server, 'api/rooms', { name: 'Ada', role: 'judge', settings, from: -1 });
  expect([refused.status, refused.body.error.message]).toEqual([400, expect.stringContaining('from')]);
});
