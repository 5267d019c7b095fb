import { expect, test } from 'vitest';
import { connect, host, request, startServer } from './client.ts';
import { call } from './own-lists.ts';

test.each([{}, { 'Hangman-Sentences': 'yes' }])(
  'a refused request has its sentence, with %j',
  async (headers) => {
    const room = { name: 'A'.repeat(99), role: 'judge' };
    expect((await request(await startServer(), 'api/rooms', room, headers)).body.error).toEqual({
      code: 'too_long',
      message: 'A name can have at most 24 characters.',
      sentence: { key: 'too_long', args: ['name', 24] },
    });
  },
);

test.each([{}, { sentences: true }])('so has a refused command or connection, with %j', async (auth) => {
  const server = await startServer();
  const { code, token } = await host(server, 'suspect', { judge: 'file' });
  const ada = await connect(server, { code, token, ...auth });
  await ada.guess('q');
  expect((await ada.send('guess', { letter: 'q' })).error).toEqual({
    code: 'already_tried',
    message: 'The letter Q has already been tried.',
    sentence: { key: 'already_tried.letter', args: ['Q'] },
  });
  await expect(connect(server, { code, protocol: 0, ...auth })).rejects.toMatchObject({
    sentence: { key: 'bad_request.field' },
  });
});

test('a sentence comes back from either worker thread', async () => {
  const server = await startServer();
  const settings = { judge: 'file', list: 'animals', length: 99 };
  const dealt = await request(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings });
  expect(dealt.body.error.sentence).toEqual({ key: 'no_such_length', args: [99, expect.any(Array)] });
  const read = await request(server, 'api/lists/preview?file=a.json', []);
  expect(read.body.error.sentence).toEqual({ key: 'nothing_playable.no_entries', args: ['a.json'] });
});

test('a preview has the sentence of each note and each skipped line', async () => {
  const { body } = await call(await startServer(), 'POST', '/preview', { body: 'yacht\nYacht' });
  expect(body.notes).toHaveLength(2);
  expect(body.sentences).toEqual({
    notes: [{ key: 'note.lines' }, { key: 'note.language_guessed', args: ['en'] }],
    doubts: [],
    skipped: [{ key: 'skip.duplicate', args: [1] }],
  });
});

test('an upload keeps lines whole and names its doubt, unless it asks for the likely answer', async () => {
  const server = await startServer();
  const preview = async (query) =>
    (await call(server, 'POST', '/preview', { query, body: 'fox – Sly\nowl – Wise' })).body;
  const doubts = [{ about: 'separator', message: expect.stringContaining('--separator dash') }];
  expect(await preview({})).toMatchObject({ doubts, entries: [{ phrase: 'fox – Sly' }, {}] });
  expect(await preview({ likely: true })).toMatchObject({
    doubts,
    entries: [{ phrase: 'fox', clue: 'Sly' }, {}],
  });
  expect(await preview({ separator: 'dash' })).toMatchObject({
    doubts: [],
    entries: [{ phrase: 'fox' }, {}],
  });
});

test('a doubt about an unseen upload quotes no heading', async () => {
  const file = 'Word\tQuagga\tOkapi\nfox\tSly\tRed\nowl\tWise\tBrown';
  const { body } = await call(await startServer(), 'POST', '/preview', {
    query: { unseen: true },
    body: file,
  });
  expect(body.doubts).toMatchObject([{ about: 'columns' }]);
  expect(JSON.stringify(body)).not.toMatch(/quagga|okapi|fox/i);
});
