import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { Expiry } from '../src/platform/expiry.ts';
import { createLog } from '../src/platform/log.ts';
import { RoomExpiry } from '../src/rooms/expiry.ts';
import { RoomStore } from '../src/rooms/store.ts';
import { connect, post, startServer, table } from './client.ts';
import { describeStores, inDatabase, runSql } from './stores.ts';
import { api, everythingIn, lesson, playWords, setHomework } from './teaching.ts';
import { DAY, letDaysPass, letGracePass, startWithClock } from './time.ts';

/** One of each thing that expires. `statuses` asks for each as its owner would, which is a use of it. */
async function fill(server) {
  const homework = await setHomework(server);
  const pupil = await homework.start('Sam');
  await playWords(pupil, 3, ['cat']);
  const hard = (await homework.report.call('POST', '/hard-words')).body;
  const race = await lesson(server, ['Amy']);
  await race.set('ox');
  await race.pupils[0].guess('ox');
  const challenge = await post(server, 'api/challenges', { name: 'Ada', phrase: 'ox' });
  const { secret } = await post(server, 'api/keyring', {});
  const duel = await table(server, 'cat');
  for (const { socket } of [pupil, race.teacher, ...race.pupils, duel.judge, duel.suspect, duel.spectator])
    socket.close();
  const asks = {
    homework: [`assignments/${homework.id}/report`, homework.key],
    lesson: [`rooms/${race.code}/report`, race.teacher.token],
    list: [`lists/${homework.list.id}`, homework.list.key],
    wordSet: [`lists/${hard.id}`],
    challenge: [`challenges/${challenge.id}/results`, challenge.key],
    keyring: ['keyring', secret],
    duel: [`rooms/${duel.code}`],
  };
  async function opening() {
    const open = [];
    for (const [kind, [path, key]] of Object.entries(asks))
      if ((await api(server, 'GET', path, key)).status === 200) open.push(kind);
    return open;
  }
  return { homework, race, opening, kinds: Object.keys(asks) };
}

const swept = ({ log }, what) =>
  log
    .split('\n')
    .filter((line) => line.includes('swept'))
    .map((line) => JSON.parse(line))
    .filter((line) => line[what] > 0)
    .map(({ kind }) => kind);

describeStores((database) => {
  test('an old backup loses nothing, however often it is started, until a server has run on it for a day', async () => {
    const server = await startServer([], { db: await database() });
    const { kinds } = await fill(server);
    await letDaysPass(server, 600, 0);
    expect(swept(server, 'marked').sort()).toEqual([...kinds, 'room'].sort());
    await letDaysPass(server, 13, 0.9);
    await letDaysPass(server, 30, 0);
    expect(swept(server, 'deleted')).toEqual([]);
    await letDaysPass(server, 0.2);
    expect(swept(server, 'deleted').sort()).toEqual([...kinds, 'room'].sort());
    expect(await everythingIn(server)).toBe('[]');
    expect(await runSql(server.db, 'SELECT * FROM overdue')).toEqual([]);
  });

  test('what is used while it is marked stays, and is given the whole grace the next time', async () => {
    const server = await startServer([], { db: await database() });
    const { opening, kinds } = await fill(server);
    const lasting = kinds.filter((kind) => kind !== 'duel');
    await letDaysPass(server, 600);
    await letDaysPass(server, 13);
    expect(await opening()).toEqual(kinds);
    await letDaysPass(server, 600);
    expect(await opening()).toEqual(lasting);
  });

  test('a clock that is ten years ahead deletes nothing, and leaves no mark that outlasts it', async () => {
    const server = await startWithClock(await database());
    const { opening, kinds } = await fill(server);
    await server.setClock(3650);
    await letDaysPass(server, 2);
    await server.setClock(0);
    expect(await runSql(server.db, 'SELECT * FROM overdue')).toEqual([]);
    expect(await opening()).toEqual(kinds);
  });

  test('a word played while the clock is years behind does not age the homework', async () => {
    const server = await startWithClock(await database());
    const { start, report } = await setHomework(server);
    const { code, token, socket } = await start('Sam');
    socket.close();
    await server.setClock(-730);
    await playWords(await connect(server, { code, token }), 1);
    await server.setClock(0);
    await letGracePass(server);
    expect(swept(server, 'marked')).toEqual([]);
    expect((await report.read()).players).toMatchObject([{ results: [{}] }]);
  });

  test("opening the teacher's page is a use of all that it holds, and a wrong key of nothing", async () => {
    const server = await startServer([], { db: await database() });
    const [held, other] = [await fill(server), await fill(server)];
    const keysOf = ({ homework, race }, key = undefined) => ({
      lists: [{ id: homework.list.id, key: key ?? homework.list.key }],
      homework: [{ id: homework.id, key: key ?? homework.key }],
      lessons: [{ id: race.code, key: key ?? race.teacher.token }],
    });
    await letDaysPass(server, 390);
    expect((await api(server, 'POST', 'desk', undefined, keysOf(held))).body.lists).toMatchObject([
      { size: 3 },
    ]);
    expect((await api(server, 'POST', 'desk', undefined, keysOf(other, 'wrong'))).body.lists).toEqual([]);
    await letDaysPass(server, 380);
    await letGracePass(server);
    expect(await held.opening()).toEqual(['homework', 'lesson', 'list']);
    expect(await other.opening()).toEqual([]);
  });

  test("the sweep reads an older format's rooms once each, and no room after that", async () => {
    const server = await startServer([], { db: await database() });
    const { code } = await table(server, 'cat');
    await server.kill();
    await inDatabase(server.db, async (db) => {
      const copy =
        'INSERT INTO rooms SELECT ?, 1, NULL, ?, replace(doc, code, ?), NULL FROM rooms WHERE code = ?';
      const codes = Array.from({ length: 450 }, (_, index) => `D${String(index).padStart(5, '0')}`);
      await db.write(...codes.map((each) => [copy, each, Date.now() - 30 * DAY, each, code]));
      const read = vi.spyOn(db, 'read');
      const rooms = new RoomExpiry(db, new RoomStore(db, []));
      async function rowsRead() {
        read.mockClear();
        await rooms.expire(new Expiry(db, () => 0, createLog('silent')));
        return read.mock.settledResults.flatMap(({ value }) => value).length;
      }
      // Its code, and then its document.
      expect([await rowsRead(), await rowsRead()]).toEqual([2 * 450, 0]);
      expect(await db.read("SELECT code FROM rooms WHERE keeping = 'duel'")).toHaveLength(451);
    });
  });
});

// A limit on file size fails the server's writes just as a full disk does.
test.runIf(process.platform === 'linux')(
  'on a full disk everything can still be read and downloaded',
  async () => {
    const server = await startServer();
    const { homework, opening, kinds } = await fill(server);
    await letDaysPass(server, 2);
    execFileSync('prlimit', ['--pid', String(server.pid), '--fsize=1:']);
    expect(await api(server, 'POST', 'keyring')).toMatchObject({ status: 503 });
    expect(await opening()).toEqual(kinds);
    const { id, key } = homework.list;
    for (const answer of [
      await homework.report.call('GET', '.csv'),
      await api(server, 'GET', `lists/${id}/csv`, key),
      await api(server, 'POST', `lists/${id}/choices`, undefined, {}),
      await api(server, 'POST', 'desk', undefined, { lists: [{ id, key }] }),
    ])
      expect(answer).toMatchObject({ status: 200 });
  },
);
