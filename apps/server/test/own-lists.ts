import { expect } from 'vitest';
import { answerOf } from './client.ts';

/** Calls `api/lists` + `path`. A body that is not text or bytes is sent as JSON. */
export async function call(server, method, path, { body = undefined, key = undefined, query = {} } = {}) {
  const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(`${server.url}api/lists${path}?${new URLSearchParams(query)}`, {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: key ? { authorization: `Bearer ${key}` } : {},
  });
  return answerOf(response);
}

/** Saves a list. `on(node)` is the same list through another node. */
export async function saveList(server, body, query = {}) {
  const saved = await call(server, 'POST', '', { body, query });
  expect(saved).toMatchObject({ status: 201 });
  const { id, key } = saved.body;
  const on = (node) => ({
    ...saved.body,
    on,
    change: (change) => call(node, 'PATCH', `/${id}`, { key, body: change }),
    append: (file) => call(node, 'POST', `/${id}/entries`, { key, body: file }),
    page: async (query = {}) => (await call(node, 'GET', `/${id}/entries`, { key, query })).body,
    phrases: async () => (await on(node).page()).entries.map(({ phrase }) => phrase),
    csv: () => call(node, 'GET', `/${id}/csv`, { key }),
    delete: () => call(node, 'DELETE', `/${id}`, { key }),
  });
  return on(server);
}

export const refusal = (status, code) => ({ status, body: { error: { code } } });

/** Different made-up words of seven letters. */
export function madeUpWords(count) {
  const spell = (number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  return Array.from({ length: count }, (_, index) => spell(26 ** 6 + index * 7919).join(''));
}
