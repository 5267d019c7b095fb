import { expect, test } from 'vitest';
import { RATE_LIMITS } from '../src/platform/limits.ts';
import { connect, eventually, host, join, post, request, startServer, table, times } from './client.ts';
import { startWithCaps } from './server-here.ts';
import { api, setHomework } from './teaching.ts';

const tooLong = (limit) => ({
  error: {
    code: 'too_long',
    message: expect.stringContaining(String(limit)),
    sentence: { key: expect.stringMatching(/^too_long/), args: expect.arrayContaining([limit]) },
  },
});

test('each text is taken at its limit and refused past it', async () => {
  const server = await startServer();
  const { code } = await post(server, 'api/rooms', { name: '😀'.repeat(24), role: 'suspect' });
  expect((await request(server, `api/rooms/${code}/players`, { name: 'n'.repeat(25) })).body).toEqual(
    tooLong(24),
  );
  const judge = await join(server, code, 'Ada');
  expect(await judge.send('setPhrase', { phrase: 'p'.repeat(121) })).toMatchObject(tooLong(120));
  expect(await judge.send('setPhrase', { phrase: 'p', clue: 'c'.repeat(201) })).toMatchObject(tooLong(200));
  await judge.act('setPhrase', { phrase: 'p'.repeat(120), clue: 'c'.repeat(200) });
  expect(await judge.emit('chat', { text: 'm'.repeat(301) })).toMatchObject(tooLong(300));
  expect(await judge.emit('chat', { text: 'm'.repeat(300) })).toEqual({ ok: true });
});

test('a message over 16 kB ends its connection, and a body over 16 kB is refused', async () => {
  const server = await startServer();
  const judge = await host(server, 'judge');
  await expect(judge.send('setPhrase', { phrase: 'p'.repeat(17_000) })).rejects.toThrow(/disconnected/);
  const { status, body } = await request(server, 'api/rooms', { name: 'n'.repeat(17_000) });
  expect([status, body.error.message]).toEqual([413, expect.stringContaining('16 kB')]);
});

test('rooms, challenges, spectators, tabs and connections are capped', async () => {
  const server = await startWithCaps({
    rooms: 1,
    challenges: 1,
    spectators: 1,
    connectionsPerSeat: 1,
    connections: 4,
  });
  const { code, judge } = await table(server, 'cat', { suspects: 3 });
  const full = (what) => ({
    code: 'full',
    message: expect.stringContaining(what),
    sentence: { key: expect.stringMatching(/^full\./) },
  });
  expect((await request(server, 'api/rooms', { name: 'Cy', role: 'judge' })).body.error).toEqual(
    full('room'),
  );
  await post(server, 'api/challenges', { name: 'Cy', phrase: 'ox' });
  expect((await request(server, 'api/challenges', { name: 'Cy', phrase: 'ox' })).body.error).toEqual(
    full('challenge'),
  );
  await eventually(() => expect(connect(server, { code })).rejects.toEqual(full('spectators')));
  await eventually(() => expect(connect(server, { code, token: judge.token })).rejects.toEqual(full('tabs')));
  const seat = { code, ...(await post(server, `api/rooms/${code}/players`, { name: 'Cy' })) };
  await eventually(() => connect(server, seat));
  await expect(join(server, code, 'Di')).rejects.toEqual(full('connections to this server'));
});

test('past the cap on an address or on spectators, seats and projectors still connect, within their own', async () => {
  const server = await startWithCaps({
    connectionsPerAddress: 3,
    connectionsPerAddressAtMost: 7,
    spectators: 1,
  });
  const { code, judge, suspect } = await table(server, 'cat');
  const { pass } = (await api(server, 'POST', `rooms/${code}/projector`, judge.token)).body;
  const isRefused = (auth) =>
    expect(connect(server, { code, ...auth })).rejects.toMatchObject({
      message: expect.stringContaining('your address'),
    });
  await connect(server, { code, pass });
  await connect(server, { code, token: judge.token });
  await connect(server, { code, pass });
  await isRefused({});
  await isRefused({ token: judge.token });
  await isRefused({ pass });
  await eventually(() => connect(server, { code, token: suspect.token }));
  await isRefused(await post(server, 'api/rooms', { name: 'Cy', role: 'judge' }));
});

test('a flood of commands is refused for its own seat only, unless rates are lifted', async () => {
  const flood = async (server) => {
    const { judge, suspect } = await table(server, 'cat');
    const answers = await times(RATE_LIMITS.command.points + 100, () => judge.send('hint'));
    await suspect.guess('c');
    return answers.some(({ error }) => error.code === 'rate_limited');
  };
  expect(await flood(await startServer())).toBe(true);
  expect(await flood(await startServer(['--no-rate-limit']))).toBe(false);
});

test('a client that stops reading is dropped, and the room plays on', async () => {
  const server = await startServer(['--no-rate-limit']);
  const { code, judge, spectator } = await table(server, 'cat', { suspects: 40 });
  // Full views fill the system's buffers sooner.
  await times(39, (index) =>
    post(server, `api/rooms/${code}/players`, { name: `${index}`.padEnd(24, '語') }),
  );
  await eventually(() => expect(judge.messages('audience').at(-1)).toBe(1));
  spectator.socket.io.engine.transport.ws.pause();
  for (let sent = 0; sent < 20_000 && !server.log.includes('stopped reading'); sent += 50) {
    await times(50, () => judge.act('lock', { locked: true }));
    judge.heard.length = 0;
  }
  expect(server.log).toContain('stopped reading');
  await eventually(async () =>
    expect((await connect(server, { code, token: judge.token })).messages('audience')).toEqual([0]),
  );
}, 120_000);

test("another site's page can use neither the sockets nor the routes", async () => {
  const server = await startServer();
  const { code } = await host(server, 'judge');
  const from = (Origin) => connect(server, { code }, { extraHeaders: { Origin }, reconnection: false });
  await expect(from('https://elsewhere.example')).rejects.toThrow();
  await from(new URL(server.url).origin);
  const foreign = await request(server, 'api/rooms', { name: 'A', role: 'judge' }, { Origin: 'null' });
  expect(foreign.status).toBe(403);
});

test('pages carry a strict content security policy that works over plain http', async () => {
  const server = await startServer();
  const policy = (await fetch(`${server.url}r/ABCDEF`)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|https:/);
});

test('homework, its pupils and keyrings each have a cap, and a full keyring can still shrink', async () => {
  const server = await startWithCaps({ assignments: 1, pupils: 1, keyringBytes: 400 });
  const full = { status: 429, body: { error: { code: 'full' } } };
  const { id, start } = await setHomework(server);
  await start('Amy');
  expect(await request(server, `api/assignments/${id}/rooms`, { name: 'Ben' })).toMatchObject(full);
  expect(await request(server, 'api/assignments', { list: 'animals' })).toMatchObject(full);
  const item = (name) => ({ kind: 'list', id: name, data: 'x'.repeat(150) });
  const { secret } = await post(server, 'api/keyring', { put: [item('a')] });
  expect(await api(server, 'PATCH', 'keyring', secret, { put: [item('b')] })).toMatchObject(full);
  expect(await api(server, 'PATCH', 'keyring', secret, { drop: [item('a')] })).toMatchObject({ status: 200 });
});
