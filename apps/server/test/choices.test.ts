import { expect, test } from 'vitest';
import { connect, post, request, startServer } from './client.ts';
import { inDatabase } from './stores.ts';

test('a list says what it can be played with, and a lobby refuses the rest at once', async () => {
  const server = await startServer();
  const choices = async (list, asked = {}) =>
    (await request(server, `api/lists/${list}/choices`, asked)).body;
  expect(await choices('books')).toMatchObject({ dodges: false });
  const { dodges, lengths } = await choices('animals', { judge: 'clever' });
  expect(dodges).toBe(true);
  const create = (settings) =>
    request(server, 'api/rooms', {
      name: 'Ada',
      role: 'suspect',
      settings: { judge: 'clever', list: 'animals', suspects: 2, lobby: true, ...settings },
    });
  for (const length of (await choices('animals')).lengths)
    expect((await create({ length })).status === 201, `length ${length}`).toBe(lengths.includes(length));
  expect((await choices('animals')).sizes).toMatchObject({ any: 70, 12: 1 });
  expect((await choices('nowhere')).error.code).toBe('unknown_list');
  expect((await choices('books', { length: 0 })).error.code).toBe('bad_request');
});

test('a run deals the bundled words with their categories, and harder ones are worth more', async () => {
  const server = await startServer();
  const settings = { judge: 'file', lives: 3, difficulty: 'rising' };
  const player = await connect(
    server,
    await post(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings }),
  );
  const gains = [];
  for (let word = 0; word < 14; word++) {
    expect(player.view.round.topic).toEqual(expect.any(String));
    const [{ doc }] = await inDatabase(server.db, (db) => db.read('SELECT doc FROM rooms'));
    await player.act('solve', { phrase: JSON.parse(doc).round.play.phrase });
    gains.push(player.view.run.gain.points);
    await player.act('next');
  }
  const sum = (points) => points.reduce((a, b) => a + b);
  expect(player.view.run).toMatchObject({ lives: 3, score: sum(gains), over: false });
  expect(sum(gains.slice(-5))).toBeGreaterThan(sum(gains.slice(0, 5)));
});

test('a new room seats the computer for a judge, but not beside a suspect', async () => {
  const server = await startServer();
  const room = { name: 'Ada', computer: 'hard' };
  const judge = await connect(server, await post(server, 'api/rooms', { ...room, role: 'judge' }));
  expect(judge.view.players).toMatchObject([
    { name: 'Ada' },
    { role: 'suspect', computer: { level: 'hard' } },
  ]);
  const refused = await request(server, 'api/rooms', { ...room, role: 'suspect' });
  expect(refused.body.error.code).toBe('suspect_present');
});
