import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Callers } from '../src/platform/network.ts';

async function judge(trustProxy, headers) {
  const callers = new Callers({ trustProxy });
  const server = createServer((request, response) =>
    response.end(
      JSON.stringify({ address: callers.addressOf(request), allowed: callers.isAllowedOrigin(request) }),
    ),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const [response] = await once(
    get({ host: '127.0.0.1', port: server.address().port, headers, agent: false }),
    'response',
  );
  return json(response);
}

test.each([
  [1, '192.0.2.7:51234', '192.0.2.7'],
  [1, '[2001:db8:1:2::7]:51234', '8193:3512:1:2'],
  [1, '[2001:db8:1:2::7]', '8193:3512:1:2'],
  [1, '2001:db8:1:2::7', '8193:3512:1:2'],
  [1, '2001:db8:1:2:3:4:5:6:51234', '8193:3512:1:2'],
  [1, '[::ffff:192.0.2.7]:51234', '192.0.2.7'],
  [1, '192.0.2.1:1, 192.0.2.7:2', '192.0.2.7'],
  [['loopback', '10.0.0.0/8'], '192.0.2.1, 192.0.2.7:51234, 10.0.0.3:443', '192.0.2.7'],
  [1, 'hidden', 'unknown'],
  [0, '192.0.2.7:51234', '127.0.0.1'],
])('trusting %j, a request forwarded for %s counts against %s', async (trust, forwarded, address) => {
  expect(await judge(trust, { 'X-Forwarded-For': forwarded })).toMatchObject({ address });
});

test.each([
  ['https://games.example', { Host: 'games.example:443' }, true],
  ['http://games.example', { Host: 'Games.Example:80' }, true],
  ['https://[2001:db8::7]', { Host: '[2001:db8::7]:443' }, true],
  ['https://games.example', { 'X-Forwarded-Host': 'games.example, inner.example' }, true],
  ['https://games.example', { 'X-Forwarded-Host': 'GAMES.example:443' }, true],
  ['https://games.example', { Host: 'games.example:8443' }, false],
  ['https://games.example:8443', { Host: 'games.example' }, false],
  ['http://games.example', { Host: 'games.example:443' }, false],
  ['https://inner.example', { 'X-Forwarded-Host': 'games.example, inner.example' }, false],
  ['file://', {}, false],
  ['null', {}, false],
])('a page of %s, asking with %j, is let in: %s', async (Origin, headers, allowed) => {
  expect(await judge(1, { Origin, ...headers })).toMatchObject({ allowed });
});

test('X-Forwarded-Host counts only from a trusted proxy', async () => {
  const headers = { Origin: 'https://games.example', 'X-Forwarded-Host': 'games.example' };
  expect(await judge(0, headers)).toMatchObject({ allowed: false });
});
