import { once } from 'node:events';
import { get } from 'node:http';
import { connect as connectTo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RATE_LIMITS } from '../src/platform/limits.ts';
import { connect, eventually, startServer, table } from './client.ts';
import { hasNginx, PROXIED, startNginx } from './nginx.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

async function behindNginx(nodes, options = {}) {
  const proxy = await startNginx(nodes, options);
  onTestFinished(() => proxy.stop());
  return proxy;
}

test('an idle connection stays open for longer than Caddy’s two minutes', async () => {
  const line = connectTo((await startServer()).port, '127.0.0.1');
  onTestFinished(() => void line.destroy());
  async function ask() {
    line.write('HEAD /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n');
    return String(await once(line, 'data'));
  }
  expect(Number(/^Keep-Alive: timeout=(\d+)/m.exec(await ask())[1])).toBeGreaterThan(120);
  // Past Node's own limit.
  await sleep(7_000);
  expect(line.readyState).toBe('open');
  expect(await ask()).toMatch(/^HTTP\/1.1 200/);
});

describe.skipIf(!hasNginx)('behind nginx, under a base path', () => {
  test('the page loads its script, and a round is played over WebSocket', async () => {
    const proxy = await behindNginx([await startServer(PROXIED)]);
    const { code, suspect, spectator } = await table(proxy, 'cat');
    await suspect.guess('cat');
    await spectator.sees({ round: { status: 'won' } });
    const page = await (await fetch(`${proxy.url}r/${code}/watch`)).text();
    expect(page).toContain('<base href="/hangman/"');
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], proxy.url));
    expect(script.headers.get('content-type')).toMatch(/javascript/);
    expect(script.headers.get('content-encoding')).toMatch(/br|gzip/);
    expect(script.headers.get('cache-control')).toMatch(/immutable/);
  });

  test('where WebSocket is blocked, a client falls back to polling', async () => {
    const proxy = await behindNginx([await startServer(PROXIED)], { blockWebSocket: true });
    const body = JSON.stringify({
      name: 'Ada',
      role: 'suspect',
      settings: { judge: 'file', order: 'sequential' },
    });
    const seat = await (await fetch(`${proxy.url}api/rooms`, { method: 'POST', body })).json();
    const solo = await connect(proxy, seat, {
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      extraHeaders: { Origin: new URL(proxy.url).origin },
    });
    await solo.guess('a');
    expect([solo.socket.io.engine.transport.name, solo.view.round.board]).toEqual(['polling', '_A___A_']);
  });

  test.runIf(process.platform === 'linux')(
    "limits count against the player's address, not the proxy's",
    async () => {
      const proxy = await behindNginx([await startServer([...PROXIED.slice(0, -1), '127.0.0.1'])]);
      async function lookUp(localAddress, typed, headers = {}) {
        const [response] = await once(
          get(`${proxy.url}api/rooms/${typed}`, { localAddress, headers }),
          'response',
        );
        return response.resume().statusCode;
      }
      for (let guess = 0; guess < RATE_LIMITS.wrongCode.points; guess++) await lookUp('127.0.0.2', 'ZZ00ZZ');
      expect(await lookUp('127.0.0.2', 'ZZ00ZZ', { 'X-Forwarded-For': '10.0.0.9' })).toBe(429);
      expect(await lookUp('127.0.0.3', 'ZZ00ZZ')).toBe(404);
      const from = (localAddress) => connect(proxy, { code: 'ZZ00ZZ' }, { localAddress });
      await expect(from('127.0.0.2')).rejects.toMatchObject({ code: 'rate_limited' });
      await expect(from('127.0.0.3')).rejects.toMatchObject({ code: 'unknown_room' });
    },
  );

  test.skipIf(!hasPostgres)('when their node dies, players carry on through the other', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const db = await postgres.database();
    const nodes = await Promise.all(
      [1, 2].map(() => startServer([...PROXIED, '--metrics-port', '0'], { db })),
    );
    const { judge, suspect } = await table(await behindNginx(nodes), 'cat');
    await suspect.guess('c');
    const metrics = await (await fetch(/Metrics: +(\S+)/.exec(nodes[0].output)[1])).text();
    await nodes[metrics.includes('hangman_connections 3') ? 0 : 1].kill();
    await eventually(() => suspect.act('guess', { id: 'retried', letter: 'a' }));
    await judge.sees({ round: { board: 'CA_' }, players: [{ connected: true }, { connected: true }] });
  });
});
