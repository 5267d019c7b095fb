import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../src/platform/database/open.ts';
import { connect, eventually, request, startServer, table } from './client.ts';
import { hasPostgres, startPostgres } from './postgres.ts';
import { startSilentRelay } from './silent-relay.ts';
import { runSql } from './stores.ts';

const OTHER_SESSIONS = 'FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';

const hasHealth = (node, status) =>
  eventually(async () => expect((await request(node, 'healthz')).status).toBe(status));

/** No test asserts on time, but each reports how long its recovery took. */
async function timed({ annotate }, what, recover) {
  const began = performance.now();
  await recover();
  await annotate(`${what} after ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

describe.skipIf(!hasPostgres)('when connections to PostgreSQL fall silent', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  /** The `far` node reaches the database through the relay. */
  async function startNodes() {
    const db = await postgres.database();
    const relay = await startSilentRelay(db);
    const [near, far] = await Promise.all(
      [db, relay.url].map((url) => startServer(['--no-rate-limit'], { db: url })),
    );
    return { db, relay, near, far };
  }

  test('a node cut off in its heartbeat stops neither the others nor a new one, and comes back', async (context) => {
    const { db, relay, near, far } = await startNodes();
    const { judge, suspect } = await table(near, 'zebra', {}, far);
    await relay.cutOffAfter(/UPDATE hangman/);
    await timed(context, 'a move was taken', () => judge.act('lock', { locked: true }));
    await timed(context, 'the lock was free', () => runSql(db, 'SELECT * FROM hangman FOR UPDATE'));
    await timed(context, 'its player then showed as absent', () =>
      judge.sees({ players: [{ connected: true }, { connected: false }] }),
    );
    await hasHealth(near, 200);
    await hasHealth(far, 503);
    const moved = await connect(await startServer([], { db }), { code: judge.code, token: suspect.token });
    await moved.guess('z');
    expect(await runSql(db, `SELECT query ${OTHER_SESSIONS} AND now() - xact_start > '5 s'`)).toEqual([]);

    relay.mend();
    await timed(context, 'it was back', () => suspect.sees({ round: { board: 'Z____' } }));
    await hasHealth(far, 200);
  });

  test('a node cut off in a move does not keep the room from the others', async (context) => {
    const { relay, near, far } = await startNodes();
    const { code, judge, suspect } = await table(near, 'ox', {}, far);
    const moved = await connect(near, { code, token: suspect.token });
    await suspect.guess('o');
    const move = { id: 'last', letter: 'x' };
    const cut = relay.cutOffAfter(/INSERT INTO rounds/);
    suspect.send('guess', move).catch(() => {});
    await cut;
    await timed(context, 'play went on', () => eventually(() => moved.act('guess', move)));
    await judge.sees({ round: { status: 'won', wrong: [] } });
  });

  test('a node cut off while it makes the tables does not keep another from starting', async () => {
    const db = await postgres.database();
    const relay = await startSilentRelay(db);
    const cut = relay.cutOffAfter(/CREATE TABLE rooms/);
    openDatabase(relay.url).catch(() => {});
    await cut;
    await hasHealth(await startServer([], { db }), 200);
  }, 30_000);

  test('a node whose every connection has died makes new ones', async (context) => {
    const { relay, near, far } = await startNodes();
    const { code, judge, suspect } = await table(near, 'zebra', {}, far);
    // This fills the pool.
    await Promise.all(Array.from({ length: 50 }, () => request(far, `api/challenges/${code}`)));
    relay.silence();
    await timed(context, 'play went on', async () => {
      await eventually(() => suspect.act('guess', { id: 'z', letter: 'z' }));
      await judge.sees({ round: { board: 'Z____' } });
    });
    expect(relay.kept()).toBe(0);
  });

  test('a node that has stopped hearing the others says so, listens again and misses no chat', async (context) => {
    const { relay, near, far } = await startNodes();
    const { judge, suspect } = await table(near, 'zebra', {}, far);
    const texts = (client, name) =>
      client.messages('chat').flatMap((chat) => (chat.name === name ? chat.text : []));
    await judge.emit('chat', { text: 'before' });
    await eventually(() => expect(texts(suspect, 'Ada')).toEqual(['before']));
    relay.cutOff(({ listens }) => listens);
    for (const text of ['one', 'two']) for (const each of [judge, suspect]) await each.emit('chat', { text });
    await timed(context, 'it said so', () => hasHealth(far, 503));
    relay.mend();
    await timed(context, 'chat arrived', async () => {
      await hasHealth(far, 200);
      for (const each of [judge, suspect]) await each.emit('chat', { text: 'after' });
      await eventually(() => expect(texts(suspect, 'Ada')).toEqual(['before', 'one', 'two', 'after']));
      await eventually(() => expect(texts(judge, 'Ben')).toEqual(['one', 'two', 'after']));
    });
    expect(far.log).toContain('cannot hear the other nodes');
  });
});
