import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { openSocket } from '../../../scripts/harness/client.ts';
import { connect, eventually, host, join, request, startServer, table } from './client.ts';
import { describeStores, inDatabase } from './stores.ts';
import { letGracePass } from './time.ts';

const DAY = 24 * 3_600_000;

describeStores((database) => {
  test('after kill -9 everyone is back in the same seat and round, and a retry applies once', async () => {
    const server = await startServer([], { db: await database() });
    const { judge, suspect, spectator } = await table(server, 'zebra');
    await suspect.act('hint', { id: 'once' });
    await server.kill();
    await server.restart();
    await suspect.act('hint', { id: 'once' });
    await suspect.guess('a');
    const round = { board: 'Z___A', missesLeft: 5 };
    await spectator.sees({ round, players: [{ connected: true }, { connected: true }] });
    await judge.sees({ you: { role: 'judge' }, round: { ...round, phrase: 'zebra' } });
  });

  test('time during which the server was down does not count on the turn clock', async () => {
    const server = await startServer([], { db: await database() });
    const { code, suspect } = await table(server, 'zebra', { suspects: 2, clock: 600 });
    await join(server, code, 'Cy');
    await server.kill();
    await inDatabase(server.db, (db) => db.write(['UPDATE hangman SET wall_time = wall_time - ?', DAY]));
    await server.restart();
    const { view } = await connect(server, { code, token: suspect.token });
    expect(view.round.timeLeft).toBeGreaterThan(500_000);
  });

  test('SIGTERM acknowledges the moves in hand, exits cleanly, and lets clients reconnect', async () => {
    const server = await startServer([], { db: await database() });
    const { suspect } = await table(server, 'a', { misses: 25 });
    const answers = [...'bcdefghijklmnopqrstuvwxy'].map((letter) => suspect.send('guess', { letter }));
    await answers[0];
    expect(await server.kill('SIGTERM')).toBe(0);
    const acknowledged = (await Promise.all(answers)).filter(({ ok }) => ok).length;
    await server.restart();
    await eventually(() => expect(suspect.socket.connected).toBe(true));
    const { view } = await connect(server, { code: suspect.code });
    expect(view.round.wrong).toHaveLength(acknowledged);
  });

  test.each([
    ['cut short', '{"format":1,"round":{"play":{"phrase":"zebra"'],
    ['of the wrong shape', '{"format":1,"seats":7}'],
  ])('a room whose document is %s is reported, and affects no other', async (_, doc) => {
    const server = await startServer([], { db: await database() });
    const [broken, sound] = [await table(server, 'zebra'), await table(server, 'cat')];
    const damage = 'UPDATE rooms SET doc = ?, revision = revision + 1, wake_at = 0 WHERE code = ?';
    await inDatabase(server.db, (db) => db.write([damage, doc, broken.code]));
    await eventually(() => expect(broken.spectator.messages('closed')[0].code).toBe('damaged_room'));
    await expect(connect(server, { code: broken.code })).rejects.toMatchObject({ code: 'damaged_room' });
    expect((await request(server, `api/rooms/${broken.code}`)).status).toBe(410);
    await sound.suspect.guess('cat');
    expect(server.log).toContain('damaged room');
    expect(server.log).not.toContain('zebra');
  });

  test('a room of a newer format is a passing fault: it is left as it is, and clients get in later', async () => {
    const server = await startServer([], { db: await database() });
    const { code, suspect } = await table(server, 'zebra');
    const [{ doc }] = await inDatabase(server.db, (db) => db.read('SELECT doc FROM rooms'));
    const rewrite = (text) =>
      inDatabase(server.db, (db) => db.write(['UPDATE rooms SET doc = ?, revision = revision + 1', text]));
    await rewrite('{"format":99,"chairs":[]}');

    const unavailable = { error: { code: 'unavailable' } };
    expect(await request(server, `api/rooms/${code}`)).toMatchObject({ status: 503, body: unavailable });
    expect(await suspect.send('guess', { id: 'z', letter: 'z' })).toMatchObject(unavailable);
    const late = openSocket(server.url, { code });
    onTestFinished(() => late.close());
    await new Promise((resolve) => late.io.once('reconnect_attempt', resolve));
    const firstView = new Promise((resolve) => late.once('view', resolve));

    await rewrite(doc);
    expect((await firstView).round.board).toBe('_____');
    await suspect.act('guess', { id: 'z', letter: 'z' });
    expect(suspect.messages('closed')).toEqual([]);
    expect(server.log).not.toContain('damaged');
  });

  test.each(['stopped', 'running'])(
    'after a backup is restored under a %s server, a connection’s first view is the restored room',
    async (state) => {
      const server = await startServer([], { db: await database() });
      const { code, suspect, spectator } = await table(server, 'zebra');
      await suspect.guess('z');
      const [saved] = await inDatabase(server.db, (db) => db.read('SELECT revision, doc FROM rooms'));
      await suspect.guess('xqe');
      await spectator.sees({ round: { board: 'ZE___' } });
      const firstViews = [suspect, spectator].map(
        ({ socket }) => new Promise((resolve) => socket.once('connect', () => socket.once('view', resolve))),
      );

      if (state === 'stopped') await server.kill();
      const restore = [
        'UPDATE rooms SET revision = ?, doc = ? WHERE code = ?',
        saved.revision,
        saved.doc,
        code,
      ];
      await inDatabase(server.db, (db) => db.write(restore));
      if (state === 'stopped') await server.restart();

      for (const { round } of await Promise.all(firstViews))
        expect(round).toMatchObject({ board: 'Z____', wrong: [] });
      await suspect.guess('ebra');
      await spectator.sees({ round: { status: 'won', wrong: [] } });
    },
  );

  test('a room expires with its rounds after 7 idle days, and not before', async () => {
    const server = await startServer([], { db: await database() });
    const [old, recent] = [await table(server, 'a'), await host(server, 'judge')];
    await old.suspect.guess('a');
    await server.kill();
    await inDatabase(server.db, async (db) => {
      await db.write(['UPDATE rooms SET used_at = ? WHERE code = ?', Date.now() - 91.1 * DAY, old.code]);
      await db.write(['UPDATE rooms SET used_at = ? WHERE code = ?', Date.now() - 6.9 * DAY, recent.code]);
    });
    await server.restart();
    await letGracePass(server);
    expect((await request(server, `api/rooms/${old.code}`)).status).toBe(404);
    expect((await request(server, `api/rooms/${recent.code}`)).status).toBe(200);
    expect(await inDatabase(server.db, (db) => db.read('SELECT * FROM rounds'))).toEqual([]);
  });

  test('a database from a newer release is refused', async () => {
    const db = await database();
    await inDatabase(db, (opened) => opened.write(['UPDATE hangman SET format = 99']));
    await expect(startServer([], { db })).rejects.toThrow(/a newer release of Hangman wrote it \(format 99/);
  });

  test('of two nodes on one database, neither refuses a move from a stale cache', async () => {
    const db = await database();
    const [one, two] = [await startServer([], { db }), await startServer([], { db })];
    const judge = await host(one, 'judge');
    const suspect = await join(two, judge.code, 'Ben');
    await judge.act('setPhrase', { phrase: 'cat' });
    await suspect.guess('x');
    await judge.act('forgive');
    await suspect.sees({ round: { wrong: ['X'], missesLeft: 6 } });
  });
});

// A limit on file size fails the server's writes just as a full disk does.
test.runIf(process.platform === 'linux')(
  'a move that cannot be written is refused and shown to nobody',
  async () => {
    const server = await startServer();
    const limitFiles = (size) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${size}:`]);
    const { code, judge, suspect, spectator } = await table(server, 'zebra');
    limitFiles(1);
    expect(await suspect.send('guess', { id: 'z', letter: 'z' })).toMatchObject({
      error: { code: 'unavailable' },
    });
    await eventually(async () => expect((await request(server, 'healthz')).status).toBe(503));
    const late = await connect(server, { code, token: judge.token });
    // A connection keeps its order, so whatever was sent to it before has arrived once this is answered.
    for (const client of [judge, suspect, spectator, late]) await client.emit('chat', {});
    expect(JSON.stringify([judge, suspect, spectator, late].map(({ heard }) => heard))).not.toContain(
      'Z____',
    );

    limitFiles('unlimited');
    await suspect.act('guess', { id: 'z', letter: 'z' });
    await spectator.sees({ round: { board: 'Z____' } });
    await eventually(async () => expect((await request(server, 'healthz')).status).toBe(200));
  },
);
