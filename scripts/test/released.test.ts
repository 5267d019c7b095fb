// Other programs are written against a release, so nothing that it offered may go.
import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSocket, seatPair } from '../harness/client.ts';
import { serve } from '../harness/server.ts';

describe('the server', () => {
  let server;
  beforeAll(async () => {
    server = await serve(['--no-rate-limit']);
    return server.stop;
  });

  /** Asks as `POST api/rooms`, and gives the answer's JSON or text. */
  async function answer(status, route, body = undefined, key = undefined) {
    const [method, path] = route.split(' ');
    const response = await fetch(server.url + path, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
    });
    const text = await response.text();
    expect(response.status, `${route}: ${text}`).toBe(status);
    return response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
  }

  async function connect(auth) {
    const socket = openSocket(server.url, auth);
    onTestFinished(() => socket.close());
    const last = {};
    socket.onAny((event, message) => Object.assign(last, { [event]: message }));
    const hears = (events) => vi.waitFor(() => expect(last).toMatchObject(events), 30_000);
    await hears({ view: {} });
    const emit = (event, message) => socket.timeout(30_000).emitWithAck(event, message);
    const send = (type, fields) =>
      emit('command', { id: randomUUID(), type, round: last.view.round.number, ...fields });
    return { last, hears, emit, send };
  }

  const ok = { ok: true };
  const seating = { code: expect.any(String), token: expect.any(String) };

  test('answers the released routes about itself, and serves the page', async () => {
    expect(await answer(200, 'GET healthz')).toEqual(ok);
    expect(await answer(200, 'GET api/info')).toMatchObject({ uploads: true });
    expect(await answer(200, 'GET r/ABCD')).toContain('<base href="/"');
  });

  test('answers the released routes of a room', async () => {
    const { judge, suspect } = await seatPair(server.url);
    const room = `api/rooms/${judge.code}`;
    expect(await answer(200, `GET ${room}`)).toMatchObject({ code: judge.code, host: 'Ada', locked: false });
    const [ada, ben] = [await connect(judge), await connect(suspect)];
    expect(await ada.send('setPhrase', { phrase: 'fox' })).toEqual(ok);
    expect(await ben.send('solve', { phrase: 'fox' })).toEqual(ok);
    const round = await answer(200, `GET ${room}/rounds/1`);
    expect(round).toMatchObject({ number: 1, phrase: 'fox' });
    expect(await answer(200, `GET ${room}/rounds`)).toEqual({ rounds: [round] });
    expect(await answer(200, `GET ${room}/rounds/1/review`)).toHaveProperty('steps');
  });

  test('answers the released routes of lists', async () => {
    expect((await answer(200, 'GET api/lists')).lists).toContainEqual(
      expect.objectContaining({ id: 'animals' }),
    );
    expect(await answer(200, 'POST api/lists/preview', 'fox\nowl\n')).toMatchObject({ size: 2 });
    const { id, key } = await answer(201, 'POST api/lists?name=Woods', 'fox\nowl\n');
    const list = `api/lists/${id}`;
    expect(await answer(200, `GET ${list}`)).toMatchObject({ name: 'Woods', size: 2 });
    expect(await answer(200, `PATCH ${list}`, { remove: ['owl'] }, key)).toMatchObject({ size: 1 });
    await answer(200, `POST ${list}/entries`, 'elk\n', key);
    expect(await answer(200, `GET ${list}/entries`, undefined, key)).toMatchObject({
      entries: [{ phrase: 'fox' }, { phrase: 'elk' }],
    });
    expect(await answer(200, `GET ${list}/csv`, undefined, key)).toContain('elk');
    await answer(204, `DELETE ${list}`, undefined, key);
  });

  test('answers the released routes of puzzles', async () => {
    const date = new Date().toISOString().slice(0, 10);
    expect(await answer(201, 'POST api/daily', { name: 'Ada', date })).toMatchObject(seating);
    expect(await answer(200, 'POST api/ratings', { phrase: 'fox' })).toHaveProperty('band');
    const { id, key } = await answer(201, 'POST api/challenges', { name: 'Ada', phrase: 'fox' });
    const challenge = `api/challenges/${id}`;
    expect(await answer(200, `GET ${challenge}`)).toMatchObject({ id, by: 'Ada' });
    expect(await answer(201, `POST ${challenge}/rooms`, { name: 'Ben' })).toMatchObject(seating);
    expect(await answer(200, `GET ${challenge}/results`, undefined, key)).toMatchObject({ phrase: 'fox' });
  });

  test('takes and sends the released socket events', async () => {
    const { judge, suspect } = await seatPair(server.url, { chat: true });
    const [ada, ben] = [await connect(judge), await connect(suspect)];
    await connect({ code: judge.code });
    expect(await ada.emit('rate', { phrase: 'fox' })).toMatchObject({ ...ok, band: expect.any(String) });
    expect(await ben.emit('chat', { text: 'Hello' })).toEqual(ok);
    expect(await ben.emit('react', { emoji: '👏' })).toEqual(ok);
    await ada.hears({
      audience: 1,
      chat: { name: 'Ben', text: 'Hello' },
      reaction: { name: 'Ben', emoji: '👏' },
    });
    expect(await ada.send('remove', { player: ada.last.chat.player })).toEqual(ok);
    await ben.hears({ closed: { code: 'unseated' } });
  });

  test.each([
    ['setPhrase', { phrase: 'fox', clue: 'red' }],
    ['clue', { clue: 'red' }],
    ['guess', { letter: 'a' }],
    ['solve', { phrase: 'fox' }],
    ['verdict', { judge: 'clever' }],
    ['sit', { role: 'suspect' }],
    ['seatComputer', { level: 'hard' }],
    ['settings', { settings: { misses: 5 } }],
    ['lock', { locked: true }],
    ['remove', { player: 2 }],
    ...['draw', 'forgive', 'hint', 'next', 'deal', 'leave', 'skip', 'closeVote'].map((type) => [type, {}]),
  ])('understands the released command %s', async (type, fields) => {
    const ada = await connect((await seatPair(server.url)).judge);
    // The rules may refuse it in this room, but not as something unheard of.
    expect(['bad_request', 'internal']).not.toContain((await ada.send(type, fields)).error?.code);
    expect((await ada.send(`${type}?`, fields)).error.code).toBe('bad_request');
  });
});
