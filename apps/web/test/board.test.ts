import { alphabetOf } from '@hangman/engine';
import { expect, test } from 'vitest';
import { codeIn } from '../src/lib/code.ts';
import { readAloud, wordsOf } from '../src/ui/board/layout.ts';

const english = alphabetOf('en');
const shownIn = (words) => words.map((word) => word.map(({ shown }) => shown));

test.each([
  ['_A_', '3 letters: blank, A, blank'],
  ['___’T', '4 letters: blank, blank, blank, apostrophe, T'],
  ['_I-_I 6', '2 words. Word 1, 4 letters: blank, I, hyphen, blank, I. Word 2, 6'],
])('the board %s is read as "%s"', (board, words) => {
  expect(readAloud(wordsOf(board, english))).toBe(words);
});

test('a lost board is filled in as the engine spells the phrase', () => {
  expect(shownIn(wordsOf('_O___ 2 _', english, 'cœur 2 é'))).toEqual([[...'COEUR'], ['2'], ['É']]);
});

test('an emoji of several code points takes one place', () => {
  expect(shownIn(wordsOf('_👩‍🚀🇳🇴', english))).toEqual([['', '👩‍🚀', '🇳🇴']]);
});

test.each(['qc25lp', ' QC2 5LP ', 'qc2-5lp', 'http://192.168.1.5:3000/r/QC25LP/watch'])(
  '"%s" is the code QC25LP',
  (typed) => {
    expect(codeIn(typed)).toBe('QC25LP');
  },
);
