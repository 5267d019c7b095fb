import { once } from 'node:events';
import { createServer, connect as dial } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../../scripts/harness/server.ts';
import { createStore, openSession } from '../src/index.ts';
import { socketTransport } from '../src/socket.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

function connect(server, { code, token }, options = {}) {
  const session = openSession({
    code,
    transport: socketTransport({ base: server.url, code, token, ...options }),
  });
  onTestFinished(session.close);
  const sees = (state) => eventually(() => expect(session.state.get()).toMatchObject(state));
  return { ...session, sees };
}

/** A server of its own, with a solo room on it. */
async function startSolo(flags = []) {
  const server = await serve(flags);
  onTestFinished(() => server.stop());
  const body = JSON.stringify({
    name: 'Ada',
    role: 'suspect',
    settings: { judge: 'file', order: 'sequential' },
  });
  const response = await fetch(`${server.url}api/rooms`, { method: 'POST', body });
  return { server, seating: await response.json() };
}

test('a guess made while the server is down is played when it is back, under a base path too', async () => {
  const { server, seating } = await startSolo(['--base-path', '/games/']);
  const player = connect(server, seating);
  await player.sees({ link: 'online' });
  await server.kill();
  await player.sees({ link: 'offline' });
  const solved = player.act({ type: 'solve', phrase: 'Hangman' });
  await server.restart();
  expect(await solved).toBe(true);
  await player.sees({ link: 'online', view: { round: { winners: ['Ada'] } } });
  expect(await player.finishedRound(1)).toMatchObject({ phrase: 'Hangman' });
  expect(await player.finishedRound(2)).toBeUndefined();
});

test('a lost network shows at once, and a wrong token is turned away for good', async () => {
  const { server, seating } = await startSolo();
  const network = new EventTarget();
  const player = connect(server, seating, { network });
  await player.sees({ link: 'online' });
  const links = [];
  player.state.subscribe(() => links.push(player.state.get().link));
  network.dispatchEvent(new Event('offline'));
  await eventually(() => expect(links.join()).toMatch(/offline.*online/));
  await connect(server, { ...seating, token: 'wrong' }).sees({ closed: { code: 'unknown_token' } });
});

/** A school's proxy, which takes a WebSocket and says nothing while `swallows`. `asked` has how each connection began. */
async function proxyTo(server) {
  const school = { swallows: true, asked: [], url: '' };
  const proxy = createServer((socket) => {
    const onward = dial(server.port, '127.0.0.1').on('error', () => socket.destroy());
    onward.pipe(socket).on('error', () => onward.destroy());
    socket.on('close', () => onward.destroy());
    socket.on('data', (data) => {
      const transport = /transport=(\w+)/.exec(String(data))?.[1];
      if (transport && !data.includes('sid=')) school.asked.push(transport);
      if (!school.swallows || transport !== 'websocket') onward.write(data);
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  school.url = `http://127.0.0.1:${proxy.address().port}/`;
  return school;
}

test('a swallowed WebSocket is waited for once, and is used again on a network that passes it', async () => {
  const { server, seating } = await startSolo();
  const [school, polled] = [await proxyTo(server), createStore(false)];
  let player;
  async function firstAsked() {
    player?.close();
    school.asked = [];
    player = connect(school, seating, { polled });
    await player.sees({ link: 'online' });
    return school.asked[0];
  }
  expect([await firstAsked(), await firstAsked()]).toEqual(['websocket', 'polling']);
  school.swallows = false;
  expect(await firstAsked()).toBe('polling');
  await eventually(() => expect(polled.get()).toBe(false));
  expect(await firstAsked()).toBe('websocket');
}, 60_000);
