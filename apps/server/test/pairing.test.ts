import { expect, test } from 'vitest';
import { connect, eventually, post, request, startServer, times } from './client.ts';
import { describeStores } from './stores.ts';

const ask = (server, body = {}) => post(server, 'api/pairings', body);

async function wait(server, body = {}) {
  const waiter = await connect(server, await ask(server, body));
  await waiter.sees({ players: [{ connected: true }] });
  return waiter;
}

describeStores((database) => {
  test('strangers are paired by language, on any node, and those who ask at once find each other', async () => {
    const db = await database();
    const one = await startServer([], { db });
    const two = db.startsWith('postgres') ? await startServer([], { db }) : one;

    const absent = await ask(one);
    const closed = await wait(one);
    const watcher = await connect(one, { code: closed.code });
    closed.socket.close();
    await watcher.sees({ players: [{ connected: false }] });
    const german = await wait(one, { language: 'de' });
    const token = 'the-token-of-one-browser';
    const first = await wait(one, { token });
    expect(new Set([absent, closed, german, first].map(({ code }) => code)).size).toBe(4);
    expect(await ask(two, { token })).toEqual({ code: first.code, token });

    const nodeOf = (index) => (index % 2 ? one : two);
    const seats = await times(4, (index) => ask(nodeOf(index)));
    expect(seats.filter(({ code }) => code === first.code)).toHaveLength(1);
    const clients = await times(4, (index) => connect(nodeOf(index), seats[index]));
    await first.sees({ match: { of: 4 }, players: [{ connected: true }, { connected: true }] });

    const moved = await eventually(() => {
      const told = clients.filter(({ view }) => view.pairing.movedTo);
      expect(told).toHaveLength(1);
      return told[0];
    });
    const judge = await connect(two, { code: moved.view.pairing.movedTo, token: moved.token });
    await eventually(() => expect(judge.view.round.choices).toHaveLength(5));
    await eventually(() =>
      expect(clients.filter(({ view }) => view.players.length === 1 && !view.pairing.movedTo)).toHaveLength(
        1,
      ),
    );
    expect(german.view.players).toHaveLength(1);
  });
});

test('no typed text reaches a partner or a watcher, in play or afterwards', async () => {
  const server = await startServer();
  const suspect = await wait(server, { language: 'es', name: 'qzq' });
  const { code } = suspect;
  const judge = await connect(server, await ask(server, { language: 'es' }));
  const watcher = await connect(server, { code });
  await eventually(() => expect(judge.view.round.choices).toHaveLength(5));
  const [phrase] = judge.view.round.choices;
  for (const way of ['players', 'requests'])
    expect((await request(server, `api/rooms/${code}/${way}`, { name: 'qzq' })).body.error).toBeDefined();
  await judge.act('setPhrase', { phrase });
  await suspect.sees({ round: { status: 'guessing', language: 'es' } });
  expect(await judge.emit('chat', { text: 'qzq' })).toMatchObject({ error: { code: 'paired' } });
  expect(await judge.emit('react', { emoji: '👏' })).toEqual({ ok: true });
  await suspect.act('solve', { phrase: `${'q'.repeat(phrase.length)} (555-0100)` });
  await suspect.act('solve', { phrase: `${phrase} (555-0100)` });
  await watcher.sees({ round: { status: 'won' } });
  const review = await request(server, `api/rooms/${code}/rounds/1/review`);
  expect(review.body.steps).toHaveLength(2);
  const rounds = await request(server, `api/rooms/${code}/rounds`);
  expect(JSON.stringify([judge.heard, watcher.heard, review, rounds])).not.toMatch(/qzq|qqq|555-0100/i);
  const key = { authorization: `Bearer ${suspect.token}` };
  expect((await request(server, `api/rooms/${code}/report`, undefined, key)).body.error).toBeDefined();
  expect((await request(server, 'api/pairings', { language: 'fi' })).body.error.message).toMatch(/language/);
});

test('a wait is among someone’s games only once it has become a match', async () => {
  const server = await startServer();
  const waiter = await wait(server);
  const seats = [{ code: waiter.code, token: waiter.token }];
  const games = async () => (await request(server, 'api/games', { seats })).body.games;
  expect(await games()).toEqual([]);
  await connect(server, await ask(server));
  await eventually(async () => expect(await games()).toMatchObject([{ mode: 'paired', move: 'theirs' }]));
});

test('--no-pairing refuses, and tells the page', async () => {
  const server = await startServer(['--no-pairing']);
  expect(await request(server, 'api/pairings', {})).toMatchObject({
    status: 403,
    body: { error: { code: 'pairing_off' } },
  });
  expect((await request(server, 'api/info')).body.pairing).toBe(false);
});
