import { expect, test } from 'vitest';
import { CODE_LINE, RATE_LIMITS, RESERVES } from '../src/platform/limits.ts';
import { connect, host, join, post, request, table, times } from './client.ts';
import { startWithCaps } from './server-here.ts';
import { api, lesson, playWords, setHomework } from './teaching.ts';

// The servers run in this process. Limits this low and long are soon used up, and stay so for the test.
const POINTS = 10;
for (const rate of Object.values(RATE_LIMITS)) Object.assign(rate, { duration: 600 });
for (const name of [
  'create',
  'join',
  'seatRequest',
  'games',
  'wrongCode',
  'review',
  'report',
  'keyring',
  'listWork',
])
  Object.assign(RATE_LIMITS[name], { points: POINTS });

const statusOf = async (answer) => (await answer).status;

/** Repeats a request until it is refused, and gives the number that were not. */
async function useUp(ask) {
  for (let taken = 0; taken < 1_000; taken++)
    if ((await ask()).body?.error?.code === 'rate_limited') return taken;
  throw new Error('There is no limit.');
}

const guessCode = (server) => request(server, 'api/rooms/ZZ00ZZ');

test('after a neighbour’s wrong codes, and while they go on, a class with the right code joins', async () => {
  const server = await startWithCaps({});
  const { code } = await lesson(server, []);
  expect(await useUp(() => request(server, 'api/rooms/ZZ00ZZ/players', { name: 'Eve' }))).toBe(POINTS);
  const [guesses, summaries] = await Promise.all([
    times(3, () => statusOf(guessCode(server))),
    times(35, async (index) => {
      const status = await statusOf(request(server, `api/rooms/${code}`));
      await join(server, code, `Pupil ${index}`);
      return status;
    }),
    connect(server, { code }),
  ]);
  expect([new Set(guesses), new Set(summaries)]).toEqual([new Set([429]), new Set([200])]);
});

test('a flood of guesses learns nothing from a right code, and does not stop a token or a pass', async ({
  onTestFinished,
}) => {
  // One wrong code past the limit now fills the line for the rest of the test.
  const usual = { ...CODE_LINE };
  Object.assign(CODE_LINE, { pause: 600_000, longestWait: 100 });
  onTestFinished(() => void Object.assign(CODE_LINE, usual));
  const server = await startWithCaps({});
  const { code, judge, suspect } = await table(server, 'ox');
  await suspect.guess('ox');
  const asker = await post(server, `api/rooms/${code}/requests`, { name: 'Cy' });
  const guesses = await times(50, () => statusOf(guessCode(server)));
  expect(guesses.filter((status) => status === 404)).toHaveLength(POINTS);

  for (const path of ['', '/rounds', '/rounds/1/review', '/report', '/homework']) {
    for (const key of [undefined, 'guess']) {
      const [right, wrong] = await times(2, (index) =>
        api(server, 'GET', `rooms/${[code, 'ZZ00ZZ'][index]}${path}`, key),
      );
      expect([right.status, right.text]).toEqual([429, wrong.text]);
    }
  }
  for (const auth of [{}, { token: 'guess' }, { pass: 'guess' }])
    await expect(connect(server, { code, ...auth })).rejects.toMatchObject({ code: 'rate_limited' });

  const { pass } = (await api(server, 'POST', `rooms/${code}/projector`, judge.token)).body;
  for (const key of [suspect.token, pass]) {
    for (const path of ['', '/rounds', '/rounds/1', '/rounds/1/review'])
      expect(await statusOf(api(server, 'GET', `rooms/${code}${path}`, key))).toBe(200);
  }
  expect(await statusOf(api(server, 'GET', `rooms/${code}/report`, judge.token))).toBe(200);
  expect(await statusOf(api(server, 'DELETE', `rooms/${code}/requests`, asker.token))).toBe(204);
  await connect(server, { code, token: suspect.token });
  await connect(server, { code, pass });
});

test('when a neighbour has used up the new games, classes open and homework is set, started and practised', async () => {
  const server = await startWithCaps({});
  await useUp(() => request(server, 'api/rooms', { name: 'Eve', role: 'judge' }));
  await lesson(server, ['Amy'], { voting: true });
  await post(server, 'api/assignments', { list: 'animals' });
  const room = { name: 'Eve', role: 'judge', settings: { race: true } };
  expect(await useUp(() => request(server, 'api/rooms', room))).toBe(RESERVES.lesson.points - 2);

  const pupil = await (await setHomework(server)).start('Amy');
  await playWords(pupil, 3, ['ox']);
  const practise = () => api(server, 'POST', `rooms/${pupil.code}/practice`, pupil.token);
  expect(await useUp(practise)).toBe(RESERVES.maker.points);
});

test('a neighbour who has used up the joins on one room does not close another', async () => {
  const server = await startWithCaps({});
  const [flooded, other] = [await host(server, 'judge'), await host(server, 'judge')];
  for (const way of ['players', 'requests']) {
    await useUp(() => request(server, `api/rooms/${flooded.code}/${way}`, {}));
    await post(server, `api/rooms/${other.code}/${way}`, { name: way });
  }
});

test('a token or key has a reserve that a neighbour cannot use up, and a made-up one has none', async () => {
  const server = await startWithCaps({});
  async function holder() {
    const { id, key, list, start } = await setHomework(server);
    const pupil = await start('Amy');
    await playWords(pupil, 1);
    const { code, token } = pupil;
    const { secret } = await post(server, 'api/keyring', {});
    return [
      (shown = token) => api(server, 'GET', `rooms/${code}/rounds/1/review`, shown),
      (shown = token) => api(server, 'GET', `rooms/${code}/homework`, shown),
      (shown = token) => api(server, 'POST', 'games', undefined, { seats: [{ code, token: shown }] }),
      (shown = key) => api(server, 'GET', `assignments/${id}/report`, shown),
      (shown = list.key) => api(server, 'GET', `lists/${list.id}`, shown),
      (shown = secret) => api(server, 'GET', 'keyring', shown),
    ];
  }
  const [neighbour, own] = [await holder(), await holder()];
  for (const ask of neighbour) await useUp(ask);
  for (const ask of own) {
    expect(await statusOf(ask())).toBe(200);
    expect(await statusOf(ask('made-up'))).toBeGreaterThan(400);
  }
});
