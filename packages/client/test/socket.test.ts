import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../../scripts/harness/server.ts';
import { openSession } from '../src/index.ts';
import { socketTransport } from '../src/socket.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

function connect(server, { code, token }, network = undefined) {
  const session = openSession({
    code,
    transport: socketTransport({ base: server.url, code, token, network }),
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
  const player = connect(server, seating, network);
  await player.sees({ link: 'online' });
  const links = [];
  player.state.subscribe(() => links.push(player.state.get().link));
  network.dispatchEvent(new Event('offline'));
  await eventually(() => expect(links.join()).toMatch(/offline.*online/));
  await connect(server, { ...seating, token: 'wrong' }).sees({ closed: { code: 'unknown_token' } });
});
