import { openLibrary } from '@hangman/words';
import { expect, test } from 'vitest';
import { hangman } from './hangman.ts';

const library = await openLibrary({ warn: expect.unreachable });
const everyday = library.list('everyday-es').entries.map(({ phrase }) => phrase);

test('suggest knows the words of another language with no flag', () => {
  expect(hangman(['suggest', '--language', 'de', 'SCHMETTER_ING'])).toMatchObject({
    stdout: 'L\n',
    stderr: '',
  });
});

test('rate with no words prints only those that are fit to show, and each band has its share', () => {
  const rated = JSON.parse(hangman(['rate', '--language', 'es', '--json']).stdout);
  expect(rated.map(({ word }) => word).sort()).toEqual(everyday.toSorted());
  for (const band of ['easy', 'medium', 'hard', 'brutal'])
    expect(rated.filter((each) => each.band === band).length, band).toBeGreaterThan(everyday.length / 20);
});

test('the clever judge plays the everyday words of the language that was asked for', () => {
  const args = ['play', '--judge', 'clever', '--language', 'es', '--misses', '1', '--seed', 'one'];
  const { stdout } = hangman(args, { input: 'ñ\n' });
  expect(everyday).toContain(/The phrase was:? "?(\p{L}+)/u.exec(stdout)?.[1]);
});
