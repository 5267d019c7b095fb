import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, vi } from 'vitest';
import { openSocket } from '../../../scripts/harness/client.ts';
import { serve } from './process.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Does something so many times at once. */
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** A server that lasts for one test. */
export async function startServer(args = [], options = {}) {
  const server = await serve(args, options);
  onTestFinished(() => server.stop());
  return server;
}

/** Its `text` keeps a byte-order mark. */
export async function answerOf(response) {
  const text = Buffer.from(await response.arrayBuffer()).toString();
  const json = response.headers.get('content-type')?.includes('json');
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: json ? JSON.parse(text) : undefined,
  };
}

/** A GET, or with a body a POST. */
export async function request(server, path, body = undefined, headers = {}) {
  const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(server.url + path, { ...init, headers });
  return { status: response.status, body: await response.json() };
}

export async function post(server, path, body) {
  const answer = await request(server, path, body);
  expect(answer).toMatchObject({ status: 201 });
  return answer.body;
}

/** Resolves with the first view, or rejects with the refusal. `heard` keeps every event. */
export async function connect(server, auth, options = {}) {
  const socket = openSocket(server.url, auth, options);
  onTestFinished(() => socket.close());
  const client = {
    ...auth,
    socket,
    view: undefined,
    heard: [],
    emit: (event, message) => socket.timeout(30_000).emitWithAck(event, message),
    send: (type, fields = {}) =>
      client.emit('command', { id: randomUUID(), type, round: client.view.round.number, ...fields }),
    /** Sends a command that must be accepted. */
    async act(type, fields = {}) {
      expect(await client.send(type, fields)).toEqual({ ok: true });
    },
    async guess(letters) {
      for (const letter of letters) await client.act('guess', { letter });
    },
    sees: (view) => eventually(() => expect(client.view).toMatchObject(view)),
    messages: (name) => client.heard.filter(([event]) => event === name).map(([, message]) => message),
  };
  socket.onAny((...event) => client.heard.push(event));
  await new Promise((resolve, reject) => {
    socket.on('view', (view) => {
      client.view = view;
      resolve();
    });
    socket.once('connect_error', (error) => reject(error.data ?? error));
  });
  return client;
}

export async function host(server, role, settings = {}) {
  return connect(server, await post(server, 'api/rooms', { name: 'Ada', role, settings }));
}

export async function join(server, code, name, role = undefined) {
  return connect(server, { code, ...(await post(server, `api/rooms/${code}/players`, { name, role })) });
}

/** A judge who has set the phrase, a suspect and a spectator. The last two may be on another node. */
export async function table(server, phrase, settings = {}, other = server) {
  const judge = await host(server, 'judge', settings);
  const { code } = judge;
  const suspect = await join(other, code, 'Ben');
  const spectator = await connect(other, { code });
  await judge.act('setPhrase', { phrase });
  for (const viewer of [suspect, spectator]) await viewer.sees({ round: { status: 'guessing' } });
  return { code, judge, suspect, spectator };
}
