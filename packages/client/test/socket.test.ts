import { expect, onTestFinished, test } from 'vitest';
import { eventually, post, startServer } from '../../../apps/server/test/client.ts';
import { openSession } from '../src/index.ts';
import { socketTransport } from '../src/socket.ts';

function connect(server, { code, token }, network = undefined) {
  const session = openSession({
    code,
    transport: socketTransport({ base: server.url, code, token, network }),
  });
  onTestFinished(session.close);
  const sees = (state) => eventually(() => expect(session.state.get()).toMatchObject(state));
  return { ...session, sees };
}

const SOLO = { name: 'Ada', role: 'suspect', settings: { judge: 'file', order: 'sequential' } };

test('a guess made while the server is down is played when it is back, under a base path too', async () => {
  const server = await startServer(['--base-path', '/games/']);
  const player = connect(server, await post(server, 'api/rooms', SOLO));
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
  const server = await startServer();
  const seating = await post(server, 'api/rooms', SOLO);
  const network = new EventTarget();
  const player = connect(server, seating, network);
  await player.sees({ link: 'online' });
  const links = [];
  player.state.subscribe(() => links.push(player.state.get().link));
  network.dispatchEvent(new Event('offline'));
  await eventually(() => expect(links.join()).toMatch(/offline.*online/));
  await connect(server, { ...seating, token: 'wrong' }).sees({ closed: { code: 'unknown_token' } });
});
