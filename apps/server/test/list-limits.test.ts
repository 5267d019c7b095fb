import { once } from 'node:events';
import { request as send } from 'node:http';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RATE_LIMITS } from '../src/platform/limits.ts';
import { host, startServer } from './client.ts';
import { call, madeUpWords, refusal, saveList } from './own-lists.ts';
import { startWithCaps } from './server-here.ts';
import { describeStores, runSql } from './stores.ts';

const MB = 2 ** 20;

describeStores((database) => {
  const startCapped = async (caps) => startWithCaps(caps, { db: await database() });
  const save = (server, body) => call(server, 'POST', '', { body });

  test('past the cap on lists a new one is refused, until one is deleted', async () => {
    const server = await startCapped({ lists: 1 });
    const list = await saveList(server, 'one');
    expect(await save(server, 'two')).toMatchObject(refusal(429, 'full'));
    await list.delete();
    await saveList(server, 'two');
  });

  test('past the cap on bytes nothing more is stored, and nothing is lost', async () => {
    const server = await startCapped({ listBytes: 2_000 });
    const list = await saveList(server, 'one');
    const many = madeUpWords(2_000).join('\n');
    expect(await save(server, many)).toMatchObject(refusal(429, 'full'));
    expect(await list.append(many)).toMatchObject(refusal(429, 'full'));
    expect(await list.phrases()).toEqual(['one']);
  });

  test('with no space left an owner can still shrink a list, and deleting one makes space at once', async () => {
    const db = await database();
    const [roomy, full] = [
      await startWithCaps({}, { db }),
      await startWithCaps({ listBytes: 2_000 }, { db }),
    ];
    const words = madeUpWords(2_000);
    const [large, small] = [await saveList(roomy, words.join('\n')), await saveList(roomy, 'one\ntwo')];
    await host(roomy, 'suspect', { judge: 'clever', list: large.id });
    expect(await small.on(full).append('three')).toMatchObject(refusal(429, 'full'));
    expect((await small.on(full).change({ remove: ['one'] })).body.size).toBe(1);
    expect((await large.on(full).change({ remove: [words[0]] })).body.size).toBe(1_999);
    expect((await large.on(full).delete()).status).toBe(204);
    expect((await small.on(full).append('three')).status).toBe(200);
    expect(await runSql(db, 'SELECT list FROM list_parts')).toEqual([{ list: small.id }]);
  });

  test('a reading that outgrows its memory is refused, and the next one works', async () => {
    const server = await startCapped({ listMegabytes: 32 });
    const answer = await save(server, madeUpWords(600_000).join('\n'));
    expect(answer).toMatchObject({ status: 413, text: expect.stringContaining('too much memory') });
    await saveList(server, 'one');
  });

  test('a reading that outlasts its time is refused', async () => {
    const server = await startCapped({ listMilliseconds: 1 });
    const answer = await save(server, madeUpWords(100_000).join('\n'));
    expect(answer).toMatchObject({ status: 413, text: expect.stringContaining('too long') });
  });

  test('a full queue refuses, and then takes work again', async () => {
    const server = await startCapped({ listQueue: 1, uploadsHeld: 1_000 });
    const answers = await Promise.all(madeUpWords(10).map((word) => save(server, word)));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 429]));
    expect(await save(server, 'word\n'.repeat(201))).toMatchObject(refusal(429, 'busy'));
    await saveList(server, 'word\n'.repeat(200));
  });

  test('a file over 5 MB is refused before it is sent, or as soon as it grows past that', async () => {
    const server = await startServer([], { db: await database() });
    for (const [headers, sent] of [
      [{ 'content-length': 5 * MB + 1 }, 1],
      [{}, 5 * MB + 1],
    ]) {
      const unfinished = send(`${server.url}api/lists`, { method: 'POST', headers });
      unfinished.write(Buffer.alloc(sent, 'a'));
      const [response] = await once(unfinished, 'response');
      expect(response.statusCode).toBe(413);
      unfinished.destroy();
    }
    await saveList(server, 'word'.padEnd(5 * MB, `\n#${' '.repeat(999)}`));
  });

  test('120 pupils behind one address save their lists at once, but a flood is stopped', async () => {
    const server = await startServer([], { db: await database() });
    await Promise.all(madeUpWords(120).map((word) => saveList(server, word)));
    for (let sent = 120; sent < RATE_LIMITS.upload.points; sent += 40) {
      const answers = await Promise.all(Array.from({ length: 40 }, () => save(server, '')));
      for (const { status } of answers) expect(status).toBe(400);
    }
    expect(await save(server, 'one')).toMatchObject(refusal(429, 'rate_limited'));
  });

  test('no request about lists is a fault of the server', async () => {
    const server = await startServer(['--no-rate-limit'], { db: await database() });
    const list = await saveList(server, 'one\ntwo');
    const odd = fc.constantFrom('\0', 'a\0b', '__proto__', 'constructor', '\ud800', "'", '%', '', 'one', '1');
    const text = fc.oneof(odd, fc.string({ unit: 'binary' }), fc.string());
    const some = (fields) => fc.record(fields, { requiredKeys: [] });
    const entry = fc.record({ phrase: text, clue: text, category: text }, { requiredKeys: ['phrase'] });
    const setting = fc.oneof(
      fc.tuple(
        fc.constantFrom(
          'file',
          'name',
          'encoding',
          'separator',
          'columns',
          'sheet',
          'search',
          'from',
          'firstLine',
        ),
        text,
      ),
      fc.tuple(
        fc.constant('format'),
        fc.constantFrom('lines', 'items', 'words', 'table', 'xlsx', 'json', 'kvtml'),
      ),
      fc.tuple(fc.constantFrom('unseen', 'markers', 'comments'), fc.constantFrom('true', 'false')),
    );
    const change = some({
      name: text,
      remove: fc.array(text),
      add: fc.array(entry, { maxLength: 2 }),
      replace: fc.record({ phrase: text, by: entry }),
    });
    const body = fc.oneof(
      change,
      fc.uint8Array(),
      fc.json(),
      fc.array(text).map((lines) => lines.join('\n')),
    );
    const id = fc.oneof(
      { weight: 4, arbitrary: fc.constant(list.id) },
      fc.constantFrom('%00', '%ff', '__proto__', 'phrases', `${'a'.repeat(21)}%00`, 'a'.repeat(22)),
    );
    const route = fc.constantFrom(
      'POST ',
      'POST /preview',
      'GET /ID',
      'PATCH /ID',
      'GET /ID/entries',
      'POST /ID/entries',
      'GET /ID/csv',
    );
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(
        route,
        id,
        fc.array(setting, { maxLength: 2 }),
        body,
        async (route, id, query, body) => {
          const [method, path] = route.replace('ID', id).split(' ');
          const answer = await call(server, method, path, {
            key: list.key,
            query,
            body: method === 'GET' ? undefined : body,
          });
          statuses.add(answer.status);
          expect(answer.status).toBeLessThan(500);
          if (answer.status >= 400) expect(answer.body.error.message).toMatch(/\w/);
        },
      ),
      { numRuns: 1_000 },
    );
    expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404]));
  });
});
