import { expect, test } from 'vitest';
import { startServer } from './client.ts';
import { refusal } from './own-lists.ts';
import { describeStores, runSql } from './stores.ts';
import { api } from './teaching.ts';
import { letDaysPass, letGracePass } from './time.ts';

const item = (id, data = { key: `key of ${id}` }) => ({ kind: 'list', id, data });

async function newKeyring(server, put = []) {
  const { secret } = (await api(server, 'POST', 'keyring', undefined, { put })).body;
  return {
    secret,
    call: (method, body = undefined, node = server) => api(node, method, 'keyring', secret, body),
  };
}

test('a change that is too large or too deep is refused whole', async () => {
  const { call } = await newKeyring(await startServer(), [item('a', 'x'.repeat(300_000))]);
  const many = Array.from({ length: 2_000 }, (_, index) => item(`${index}`));
  for (const put of [[item('b'), item('c', 'x'.repeat(300_000))], many])
    expect(await call('PATCH', { put })).toMatchObject(refusal(413, 'too_large'));
  for (const put of [[item('b', JSON.parse('['.repeat(99) + ']'.repeat(99)))], [{ kind: 'list', id: 'b' }]])
    expect(await call('PATCH', { put })).toMatchObject(refusal(400, 'bad_request'));
  expect((await call('GET')).body.items).toMatchObject([{ id: 'a' }]);
});

describeStores((database) => {
  const start = async () => startServer([], { db: await database() });

  test('two computers merge what they put and drop, through any node', async () => {
    const one = await start();
    const two = await startServer([], { db: one.db });
    const { call } = await newKeyring(one, [item('old'), item('kept')]);
    const added = Array.from({ length: 12 }, (_, index) => item(`new ${index}`));
    await Promise.all([
      call('PATCH', { drop: [{ kind: 'list', id: 'old' }] }, two),
      call('PATCH', { put: [item('kept', null), { ...item('kept'), kind: 'report' }] }),
      ...added.map((each, index) => call('PATCH', { put: [each] }, index % 2 ? one : two)),
    ]);
    const { items, dropped } = (await call('GET')).body;
    expect(items).toHaveLength(14);
    expect(items).toEqual(expect.arrayContaining([item('kept', null), ...added]));
    expect(dropped).toEqual([{ kind: 'list', id: 'old' }]);
    expect((await call('PATCH', { put: [item('old')] })).body.dropped).toEqual([]);
  });

  test('only its secret opens a keyring: the database does not', async () => {
    const server = await start();
    const { secret, call } = await newKeyring(server, [item('week one')]);
    const [row] = await runSql(server.db, 'SELECT * FROM keyrings');
    const stored = JSON.stringify(row) + Buffer.from(row.sealed, 'base64');
    for (const text of [secret, 'week one']) expect(stored).not.toContain(text);
    expect(await api(server, 'GET', 'keyring', row.id)).toMatchObject(refusal(404, 'unknown_keyring'));
    expect(await api(server, 'GET', 'keyring')).toMatchObject(refusal(403, 'wrong_key'));
    expect(await call('DELETE')).toMatchObject({ status: 204 });
    expect(await call('PATCH', { put: [item('a')] })).toMatchObject(refusal(404, 'unknown_keyring'));
  });

  test('a keyring is kept for 550 days after it was last read', async () => {
    const server = await start();
    const { call } = await newKeyring(server);
    for (const [days, status] of [
      [550, 200],
      [550, 200],
      [552, 404],
    ]) {
      await letDaysPass(server, days);
      await letGracePass(server);
      expect(await call('GET')).toMatchObject({ status });
    }
  });
});
