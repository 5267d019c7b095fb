import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hangman, scratch } from './hangman.ts';

test('words are rated against the bundled dictionary, hardest first', () => {
  const [header, ...rows] = hangman(['rate', 'educational', 'jazz']).stdout.trimEnd().split('\n');
  expect(header).toBe('Misses  Band    Word');
  expect(rows).toEqual([expect.stringMatching(/brutal +jazz$/), expect.stringMatching(/easy +educational$/)]);
});

test('with no words the whole dictionary is rated', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'words.txt'), 'horse\ncat\nbat\n');
  const ratings = JSON.parse(hangman(['rate', '--json', '--dictionary', 'words.txt'], { cwd }).stdout);
  expect(ratings.map(({ word }) => word).sort()).toEqual(['bat', 'cat', 'horse']);
  expect(ratings[0].expectedMisses).toBeCloseTo(0.5, 0);
  expect(ratings[2]).toMatchObject({ word: 'horse', expectedMisses: 0 });
});

test('a word that cannot be played is refused by name', () => {
  expect(hangman(['rate', 'cat', '123'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'Cannot rate "123". A phrase needs at least one letter.\n',
  });
});
