import { expect, test } from 'vitest';
import { connect, host, request, startServer } from './client.ts';
import { call } from './own-lists.ts';

const ASKING = { 'Hangman-Sentences': 'yes' };

test('a request gets the sentence of its refusal only if it asks', async () => {
  const server = await startServer();
  const room = { name: 'A'.repeat(99), role: 'judge' };
  const error = { code: 'too_long', message: 'A name can have at most 24 characters.' };
  expect((await request(server, 'api/rooms', room)).body).toEqual({ error });
  expect((await request(server, 'api/rooms', room, ASKING)).body).toEqual({
    error: { ...error, sentence: { key: 'too_long', args: ['name', 24] } },
  });
});

test('so does a socket', async () => {
  const server = await startServer();
  const plain = await host(server, 'suspect', { judge: 'file' });
  const { code, token } = plain;
  const asking = await connect(server, { code, token, sentences: true });
  await plain.guess('q');
  const error = { code: 'already_tried', message: 'The letter Q has already been tried.' };
  expect((await plain.send('guess', { letter: 'q' })).error).toEqual(error);
  expect((await asking.send('guess', { letter: 'q' })).error).toEqual({
    ...error,
    sentence: { key: 'already_tried.letter', args: ['Q'] },
  });
  await expect(connect(server, { code, protocol: 0, sentences: true })).rejects.toMatchObject({
    sentence: { key: 'bad_request.field' },
  });
});

test('a sentence comes back from either worker thread', async () => {
  const server = await startServer();
  const settings = { judge: 'file', list: 'animals', length: 99 };
  const dealt = await request(server, 'api/rooms', { name: 'Ada', role: 'suspect', settings }, ASKING);
  expect(dealt.body.error.sentence).toEqual({ key: 'no_such_length', args: [99, expect.any(Array)] });
  const read = await request(server, 'api/lists/preview?file=a.json', [], ASKING);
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
