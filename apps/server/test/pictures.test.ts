import { expect, test } from 'vitest';
import { connect, host, join, startServer } from './client.ts';
import { api, setHomework } from './teaching.ts';

test('a room is sent the picture and its word in every language but the one being guessed', async () => {
  const server = await startServer();
  const settings = { judge: 'file', list: 'pictures-es-animals', order: 'sequential', suspects: 2 };
  const ada = await host(server, 'suspect', settings);
  const { view } = await join(server, ada.code, 'Bo');
  expect(view.round).toMatchObject({
    board: '____',
    clue: '🐒',
    meaning: { category: 'animals', translations: { en: 'monkey', de: 'Affe', ar: 'قرد' } },
  });
  expect(JSON.stringify(view)).not.toContain('"mono"');
  expect(await api(server, 'GET', `lists/${settings.list}`)).toMatchObject({
    body: { language: 'es', group: 'pictures', category: 'animals' },
  });
});

test('a judge who types a phrase, or who may dodge, gets no meaning from the list', async () => {
  const server = await startServer();
  const judge = await host(server, 'judge', { list: 'pictures-es' });
  await judge.act('setPhrase', { phrase: 'perro', clue: '🐕' });
  expect(judge.view.round.clue).toBe('🐕');
  expect(judge.view.round.meaning).toBeUndefined();
  const { view } = await host(server, 'suspect', { judge: 'clever', list: 'pictures-es' });
  expect([view.round.status, view.round.clue, view.round.meaning]).toEqual([
    'guessing',
    undefined,
    undefined,
  ]);
});

test('homework, and the practice after it, keep the meanings and the kind of clue', async () => {
  const server = await startServer();
  const asked = { count: 1, misses: 1, pictureClue: 'word' };
  const pupil = await (await setHomework(server, asked, { id: 'pictures-uk-food' })).start('Ada');
  const { clue, meaning } = pupil.view.round;
  expect(meaning).toMatchObject({ category: 'food', translations: { en: expect.any(String) } });
  await pupil.act('solve', { phrase: pupil.view.round.board.replaceAll('_', 'щ') });
  const { body } = await api(server, 'POST', `rooms/${pupil.code}/practice`, pupil.token);
  const { view } = await connect(server, body);
  expect(view).toMatchObject({ round: { clue, meaning }, settings: { pictureClue: 'word' } });
});

test('a meaning that looks like the phrase reaches nobody until the round is over', async () => {
  const server = await startServer();
  const ada = await host(server, 'suspect', { judge: 'file', list: 'vocabulary-de-1', order: 'sequential' });
  const watcher = await connect(server, { code: ada.code });
  expect(ada.view.round.meaning).toMatchObject({ level: 1, translations: { es: 'el hombre' } });
  expect(JSON.stringify([ada.heard, watcher.heard])).not.toMatch(/\bmann?\b/i);
  await ada.act('solve', { phrase: 'der Mann' });
  expect(ada.view.round.meaning.translations).toMatchObject({ en: 'man', nl: 'de man', es: 'el hombre' });
});
