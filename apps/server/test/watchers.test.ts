import { expect, test } from 'vitest';
import { connect, eventually, host, post, request, startServer } from './client.ts';
import { refusal } from './own-lists.ts';
import { describeStores } from './stores.ts';
import { api, lesson } from './teaching.ts';

describeStores((database) => {
  test('closing a room dismisses its watchers on every node, and keeps the projector', async () => {
    const db = await database();
    const [one, two] = [await startServer([], { db }), await startServer([], { db })];
    const { code, teacher, set } = await lesson(one, ['Amy'], { race: true, watchers: 'untilLocked' });
    const { pass } = (await api(one, 'POST', `rooms/${code}/projector`, teacher.token)).body;
    const projector = await connect(two, { code, pass });
    const watchers = [await connect(one, { code }), await connect(two, { code })];
    await teacher.act('lock', { locked: true });
    await set('zebra');
    await projector.sees({ closed: true, you: { role: 'spectator', can: [] }, round: { board: '_____' } });
    for (const watcher of watchers) {
      await eventually(() => expect(watcher.socket.connected).toBe(false));
      expect(watcher.messages('closed')).toMatchObject([{ code: 'no_watchers' }]);
      expect(watcher.view.locked).toBe(false);
    }
    expect(JSON.stringify(projector.heard)).not.toMatch(/zebra/i);
    expect(await projector.send('endRound')).toMatchObject({ error: { code: 'spectator' } });
    await eventually(() => expect(projector.messages('audience').at(-1)).toBe(1));
    await teacher.act('lock', { locked: false });
    await connect(two, { code });
  });
});

test("a closed room opens to a seat's token or its own projector's pass, and to nothing else", async () => {
  const server = await startServer();
  const { code, teacher, pupils, set } = await lesson(server, ['Amy'], { race: true, watchers: 'nobody' });
  await set('a');
  await pupils[0].guess('a');
  const passFor = (room, token) => api(server, 'POST', `rooms/${room}/projector`, token);
  expect(await passFor(code, pupils[0].token)).toMatchObject(refusal(403, 'not_host'));
  const stranger = await host(server, 'judge');
  for (const pass of [undefined, '', (await passFor(stranger.code, stranger.token)).body.pass]) {
    await expect(connect(server, { code, pass })).rejects.toMatchObject({ code: 'no_watchers' });
    for (const path of ['rounds', 'rounds/1', 'rounds/1/review'])
      expect(await api(server, 'GET', `rooms/${code}/${path}`, pass)).toMatchObject(
        refusal(403, 'no_watchers'),
      );
  }
  const { pass } = (await passFor(code, teacher.token)).body;
  for (const key of [pass, pupils[0].token])
    expect((await api(server, 'GET', `rooms/${code}/rounds`, key)).body.rounds).toHaveLength(1);
  await expect(connect(server, { code, token: pass })).rejects.toMatchObject({ code: 'unknown_token' });
  expect(await api(server, 'GET', `rooms/${code}/report`, pass)).toMatchObject(refusal(403, 'wrong_key'));
  expect((await api(server, 'GET', `rooms/${code}`)).body).toMatchObject({ closed: true });
});

test("a race's history and review give a seat its own board, and anyone else the board as it began", async () => {
  const server = await startServer();
  const { code, pupils, set } = await lesson(server, ['Amy', 'Ben']);
  await set('cat');
  await pupils[0].guess('qcat');
  await pupils[1].guess('tzx');
  const expected = [
    [pupils[0].token, 'won', 'QCAT'],
    [pupils[1].token, 'lost', 'TZX'],
    [undefined, 'won', ''],
  ];
  for (const [token, outcome, letters] of expected) {
    const read = async (path) => (await api(server, 'GET', `rooms/${code}/${path}`, token)).body;
    const [round, review] = [await read('rounds/1'), await read('rounds/1/review')];
    expect(round).toMatchObject({ outcome, moves: [...letters].map((letter) => ({ letter })) });
    expect(await read('rounds')).toEqual({ rounds: [round] });
    expect(review.round).toEqual(round);
    expect(review.steps).toHaveLength(letters.length);
    expect(JSON.stringify(review)).not.toContain('boards');
  }
});

test("a class's history has only the asker's results, and only its teacher moves it on from a projector", async () => {
  const server = await startServer();
  const { code, teacher, pupils, set, report } = await lesson(server, ['Amy', 'Ben'], {
    race: true,
    rounds: 1,
  });
  const call = (method, path, key, body = undefined) =>
    api(server, method, `rooms/${code}/${path}`, key, body);
  await set('a');
  for (const pupil of pupils) await pupil.guess('a');
  const { pass } = (await call('POST', 'projector', teacher.token)).body;
  for (const path of ['rounds', 'rounds/1', 'rounds/1/review']) {
    const namesFor = async (key) => [
      ...new Set(JSON.stringify((await call('GET', path, key)).body).match(/Amy|Ben/g)),
    ];
    expect(await namesFor(teacher.token)).toEqual(['Amy', 'Ben']);
    expect(await namesFor(pupils[1].token)).toEqual(['Ben']);
    expect(await namesFor(undefined)).toEqual([]);
  }

  const next = { type: 'next', round: 1 };
  for (const key of [undefined, pass, pupils[0].token])
    expect(await call('POST', 'onward', key, next)).toMatchObject(refusal(403, 'not_host'));
  expect((await call('POST', 'onward', teacher.token, next)).status).toBe(204);
  expect((await call('POST', 'onward', teacher.token, next)).body.error.code).toBe('wrong_round');

  await teacher.sees({ round: { number: 2 } });
  await teacher.act('remove', { player: 2, keepResults: true });
  await teacher.act('remove', { player: 3 });
  expect((await report.read()).players.map(({ name }) => name)).toEqual(['Amy']);
});

test('a join needs no name where names are dealt, and only there', async () => {
  const server = await startServer();
  const { code, teacher } = await lesson(server, [], { dealtNames: true });
  expect((await request(server, `api/rooms/${code}`)).body).toMatchObject({ dealtNames: true });
  await post(server, `api/rooms/${code}/players`, {});
  await teacher.sees({ players: [{ name: 'Ada' }, { name: expect.stringMatching(/\S/) }] });
  await teacher.act('settings', { settings: { dealtNames: false } });
  expect(await request(server, `api/rooms/${code}/players`, {})).toMatchObject(refusal(400, 'bad_request'));
});
