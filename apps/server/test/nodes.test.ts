import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connect, eventually, host, join, post, request, startServer, table } from './client.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

const textsOf = (client) => client.messages('chat').map(({ text }) => text);

describe.skipIf(!hasPostgres)('several nodes on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  /** They start at the same moment, on an empty database. */
  async function startNodes(count = 2) {
    const db = await postgres.database();
    return Promise.all(Array.from({ length: count }, () => startServer(['--no-rate-limit'], { db })));
  }

  test('any node serves any room, with its views, chat and number watching', async () => {
    const [one, two, three] = await startNodes(3);
    const { code, judge, suspect, spectator } = await table(one, 'zebra', {}, two);
    await connect(three, { code });
    await suspect.guess('z');
    await judge.sees({ round: { board: 'Z____' }, players: [{ connected: true }, { connected: true }] });
    await judge.emit('chat', { text: 'Good start' });
    await eventually(() => expect(spectator.messages('chat')).toMatchObject([{ text: 'Good start' }]));
    await eventually(() => expect(judge.messages('audience').at(-1)).toBe(2));
  });

  test('a burst of chat reaches another node whole and in order', async () => {
    const [one, two] = await startNodes();
    const { judge, suspect } = await table(one, 'zebra', {}, two);
    const texts = Array.from({ length: 300 }, (_, index) => `${index}${'語'.repeat(index % 290)}`);
    await Promise.all(texts.map((text) => judge.emit('chat', { text })));
    await eventually(() => expect(textsOf(suspect)).toHaveLength(texts.length));
    expect(textsOf(suspect)).toEqual(texts);
  });

  test('a player of a group who comes back through another node misses no chat', async () => {
    const [one, two] = await startNodes();
    const { code, judge, suspect } = await table(one, 'zebra', { suspects: 2 });
    suspect.socket.close();
    await judge.emit('chat', { text: 'meanwhile' });
    const back = await connect(two, { code, token: suspect.token });
    await eventually(() => expect(textsOf(back)).toEqual(['meanwhile']));
  });

  test('a node that starts later is not told earlier chat', async () => {
    const [one] = await startNodes(1);
    const { code, judge } = await table(one, 'zebra');
    await judge.emit('chat', { text: 'earlier' });
    const late = await connect(await startServer([], { db: one.db }), { code });
    await judge.emit('chat', { text: 'later' });
    await eventually(() => expect(textsOf(late)).toEqual(['later']));
  });

  test('any node serves a challenge', async () => {
    const [one, two] = await startNodes();
    const { id } = await post(one, 'api/challenges', { name: 'Ada', phrase: 'ox' });
    const friend = await connect(one, await post(two, `api/challenges/${id}/rooms`, { name: 'Ben' }));
    await friend.guess('ox');
    expect(friend.view.round.status).toBe('won');
  });

  test('one command sent through two nodes at once applies once', async () => {
    const [one, two] = await startNodes();
    const { code, suspect } = await table(one, 'abcdefghijklmnop', { misses: 25 });
    const tab = await connect(two, { code, token: suspect.token });
    for (const id of '0123456789') await Promise.all([suspect.act('hint', { id }), tab.act('hint', { id })]);
    expect((await connect(two, { code })).view.round.missesLeft).toBe(15);
  });

  test('when a node dies, another shows its players as absent and its spectators as gone', async () => {
    const [one, two] = await startNodes();
    const { code, judge, suspect } = await table(one, 'zebra', {}, two);
    await eventually(() => expect(judge.messages('audience').at(-1)).toBe(1));
    await two.kill();
    await judge.sees({ players: [{ connected: true }, { connected: false }] });
    await eventually(() => expect(judge.messages('audience').at(-1)).toBe(0));
    await (await connect(one, { code, token: suspect.token })).guess('z');
    await judge.sees({ round: { board: 'Z____' }, players: [{}, { connected: true }] });
  });

  test('clocks and computer moves that a dead node set going are fired by another', async () => {
    const [one, two] = await startNodes();
    const judge = await host(one, 'judge', { misses: 1 });
    await judge.act('seatComputer', { level: 'hard' });
    const { code, suspect } = await table(one, 'cat', { suspects: 2, voting: true, clock: 3 }, two);
    await join(two, code, 'Cy');
    await suspect.guess('c');
    await judge.act('setPhrase', { phrase: 'xq' });
    await one.kill();
    await (await connect(two, { code: judge.code })).sees({ round: { status: 'lost' } });
    await suspect.sees({ round: { board: 'C__' } });
  });

  test('through restarts of the database the nodes stay up, refuse moves, and recover alone', async () => {
    const [one, two] = await startNodes();
    const { code, judge, suspect } = await table(one, 'abcdefg', {}, two);
    for (const letter of 'abcd') {
      postgres.crash();
      const move = { id: letter, letter };
      expect(await suspect.send('guess', move)).toMatchObject({ error: { code: 'unavailable' } });
      await eventually(async () => expect((await request(one, 'healthz')).status).toBe(503));
      const arriving = connect(one, { code });
      postgres.start();
      await eventually(() => suspect.act('guess', move));
      await (await arriving).sees({ round: { last: { letter: letter.toUpperCase() } } });
      await eventually(async () =>
        expect(await suspect.emit('chat', { text: letter })).toEqual({ ok: true }),
      );
    }
    await judge.sees({ round: { board: 'ABCD___' }, players: [{ connected: true }, { connected: true }] });
    await eventually(() => expect(textsOf(judge)).toEqual([...'abcd']));
  }, 180_000);
});
