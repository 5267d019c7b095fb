import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { openLibrary } from '@hangman/words';
import { expect, test } from 'vitest';
import { scratch } from '../../cli/test/hangman.ts';
import { host, join, startServer } from './client.ts';

const library = await openLibrary({ warn() {} });

async function expectDrawnFrom(id, server, settings) {
  const { name, entries } = library.list(id);
  const judge = await host(server, 'judge', settings);
  expect(judge.view.listName).toBe(name);
  expect(judge.view.standInList ?? settings.list ?? 'phrases').toBe(id);
  await judge.act('draw');
  expect(entries.map(({ phrase }) => phrase)).toContain(judge.view.round.phrase);
}

test('a judge who chose no list draws in the room’s language', async () => {
  const server = await startServer();
  await expectDrawnFrom('phrases', server, {});
  await expectDrawnFrom('phrases', server, { language: 'en' });
  await expectDrawnFrom('everyday-de', server, { language: 'de' });
  await expectDrawnFrom('pictures-uk', server, { language: 'uk' });
  await expectDrawnFrom('norwegian', server, { language: 'no' });
});

test('a list that was chosen, and a judge that is no person, are not overruled by the language', async () => {
  const server = await startServer();
  await expectDrawnFrom('animals', server, { language: 'de', list: 'animals' });
  const solo = await host(server, 'suspect', { judge: 'file', language: 'de' });
  expect(solo.view.listName).toBe(library.list('phrases').name);
});

test('the operator’s phrase file is drawn from in its own language, and in no other', async () => {
  const file = joinPath(scratch(), 'phrases.txt');
  writeFileSync(file, 'Eichhörnchenfutter\n');
  const server = await startServer(['--phrases', file, '--language', 'de']);
  const judge = await host(server, 'judge', { language: 'de' });
  await judge.act('draw');
  expect(judge.view.round.phrase).toBe('Eichhörnchenfutter');
  await expectDrawnFrom('english-easy', server, { language: 'en' });
});

test.each(['sv', 'ru'])('with no list in %s, a draw is refused with that reason', async (language) => {
  const judge = await host(await startServer(), 'judge', { language });
  expect(judge.view.listLanguage).toBe('en');
  expect(await judge.send('draw')).toMatchObject({ error: { code: 'no_list_in_language' } });
});

test.each(['sv', 'ru'])(
  'with no list in %s, suspects without a judge are still dealt a phrase',
  async (language) => {
    const server = await startServer();
    const judge = await host(server, 'judge', { language });
    const suspect = await join(server, judge.code, 'Ben');
    await judge.act('leave');
    await suspect.act('deal');
    await suspect.guess('e');
    expect(suspect.view.round.status).toBe('guessing');
  },
);
