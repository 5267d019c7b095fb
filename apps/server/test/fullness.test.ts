import { expect, onTestFinished, test, vi } from 'vitest';
import { post } from './client.ts';
import { refusal } from './own-lists.ts';
import { startWithCaps } from './server-here.ts';
import { api, playWords, setHomework } from './teaching.ts';

const openRoom = (server) => api(server, 'POST', 'rooms', undefined, { name: 'Ada', role: 'judge' });

test('finished homework takes no place among the rooms', async () => {
  const server = await startWithCaps({ rooms: 1 });
  const pupil = await (await setHomework(server)).start('Sam');
  expect(await openRoom(server)).toMatchObject(refusal(429, 'full'));
  await playWords(pupil, 3);
  expect(await openRoom(server)).toMatchObject({ status: 201 });
});

test('practice needs no space for lists, and the hard words are refused by their own name', async () => {
  const server = await startWithCaps({ wordSets: 0 });
  const { start, report } = await setHomework(server);
  const pupil = await start('Sam');
  await playWords(pupil, 3, ['cat']);
  expect(await api(server, 'POST', `rooms/${pupil.code}/practice`, pupil.token)).toMatchObject({
    status: 201,
  });
  expect((await report.call('POST', '/hard-words')).body.error.message).toContain('hard words');
});

test('a cap that is nine tenths used is logged once, and every cap has a metric', async () => {
  const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => written.mockRestore());
  const warnings = () =>
    written.mock.calls
      .filter(([line]) => `${line}`.includes('nearly full'))
      .map(([line]) => JSON.parse(line));
  const server = await startWithCaps(
    { rooms: 20 },
    { logLevel: 'warn', metrics: { port: 0, host: '127.0.0.1' } },
  );
  for (let rooms = 0; rooms < 17; rooms++) await post(server, 'api/rooms', { name: 'Ada', role: 'judge' });
  expect(warnings()).toEqual([]);
  for (let rooms = 17; rooms < 21; rooms++) await openRoom(server);
  expect(warnings()).toMatchObject([{ cap: 'rooms', used: 18, limit: 20 }]);
  const metrics = await (await fetch(server.metrics)).text();
  expect(metrics).toContain('hangman_cap_used_ratio{cap="rooms"} 1');
  for (const cap of [
    'assignments',
    'challenges',
    'lists',
    'listBytes',
    'wordSets',
    'keyrings',
    'keyringBytes',
  ])
    expect(metrics).toContain(`hangman_cap_used_ratio{cap="${cap}"} 0`);
});
