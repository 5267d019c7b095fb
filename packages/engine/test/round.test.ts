import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dodge, forgive, lettersLeft, play, standingOf, startRound, unwrap } from '../src/index.ts';
import { boardAfter, guess, start } from './rounds.ts';

const RULES = { language: 'en', accents: 'fold', misses: 6 };
const tryLetter = (round, letter) => play(round, { kind: 'letter', letter });
const solve = (round, phrase) => play(round, { kind: 'solve', phrase });
const hint = (round, letter) => play(round, { kind: 'hint' }, letter);

describe('a phrase', () => {
  test('shows a blank for each letter, and all else from the start', () => {
    expect(boardAfter('R2-D2, go! 🚀', '')).toBe('_2-_2, __! 🚀');
  });

  test('loses its outer spaces, and its inner runs become one', () => {
    expect(start('  ice \t\u00a0 cream\n').phrase).toBe('ice cream');
  });

  test.each([
    ['', 'no_letters'],
    ['1 + 2 🎈', 'no_letters'],
    ['snake_case', 'underscore'],
    ['red\u001b[31m', 'control_character'],
    ['a'.repeat(121), 'too_long'],
  ])('%j is refused as %s', (phrase, code) => {
    expect(startRound(phrase, RULES).error.code).toBe(code);
  });
});

describe('a letter', () => {
  test('opens every place where it stands, in either case, and does not advance the turn', () => {
    expect(standingOf(guess(start('Hangman'), 'aN'))).toMatchObject({ board: '_AN__AN', turn: 1 });
  });

  test.each(['', ' ', '7', '?', '_', 'ab', '🎈', 'œ'])('%j is not a guess', (text) => {
    expect(tryLetter(start('Hangman'), text).error.code).toBe('not_a_letter');
  });

  test.each(['a', 'E', 'é'])('%s is refused once it has been tried', (letter) => {
    expect(tryLetter(guess(start('Hangman'), 'Ae'), letter).error.code).toBe('already_tried');
  });

  test('leaves the letters to try', () => {
    expect(lettersLeft(guess(start('Hangman'), 'eta')).join('')).toBe('BCDFGHIJKLMNOPQRSUVWXYZ');
  });

  test('is refused once the round is over', () => {
    expect(tryLetter(guess(start('a'), 'a'), 'b').error.code).toBe('round_over');
    expect(tryLetter(guess(start('a', { misses: 1 }), 'b'), 'a').error.code).toBe('round_over');
  });
});

describe('a whole-phrase guess', () => {
  test('is compared by its letters alone', () => {
    const won = unwrap(solve(start('Café wi-fi 6'), 'CAFEWIFI!'));
    expect(standingOf(won)).toMatchObject({ status: 'won', board: 'CAFÉ WI-FI 6', misses: 0 });
  });

  test('costs one miss when wrong, and opens nothing', () => {
    const standing = standingOf(unwrap(solve(start('cat'), 'cot')));
    expect(standing).toMatchObject({
      board: '___',
      wrong: [],
      wrongPhrases: ['cot'],
      missesLeft: 5,
      turn: 2,
    });
  });

  test('can lose the round', () => {
    expect(standingOf(unwrap(solve(start('cat', { misses: 1 }), 'cot'))).status).toBe('lost');
  });

  test.each([
    ['cart', 'wrong_length'],
    ['dog', 'contradicts_board'],
    ['B-A-T', 'already_tried'],
    ['кот', 'foreign_letter'],
  ])('%s is refused free as %s', (phrase, code) => {
    expect(solve(unwrap(solve(guess(start('cat'), 'a'), 'bat')), phrase).error.code).toBe(code);
  });
});

describe('worked rounds', () => {
  test('Hangman with six misses', () => {
    expect(standingOf(guess(start('Hangman'), 'EtA'))).toMatchObject({
      status: 'guessing',
      board: '_A___A_',
      wrong: ['E', 'T'],
      turn: 3,
      missesLeft: 4,
    });
  });

  test('cyrillic with seven misses', () => {
    const round = guess(start('cyrillic', { misses: 7 }), 'eaouistr');
    expect(standingOf(round)).toMatchObject({ status: 'guessing', board: '__RI__I_', missesLeft: 1 });
    expect(standingOf(guess(round, 'n'))).toMatchObject({ status: 'lost', board: '__RI__I_' });
  });

  test('freebird with five misses', () => {
    const after = (letters) => standingOf(guess(start('freebird', { misses: 5 }), letters));
    expect(after('e').board).toBe('__EE____');
    expect(after('ei').board).toBe('__EE_I__');
    expect(after('eix').missesLeft).toBe(4);
    expect(after('eixfrdb').status).toBe('won');
  });
});

describe('help', () => {
  test('a hint opens a letter for one miss', () => {
    expect(standingOf(unwrap(hint(start('Hangman'), 'N')))).toMatchObject({
      board: '__N___N',
      missesLeft: 5,
    });
  });

  test('there is no hint with one miss or one blank left', () => {
    expect(hint(start('Hangman', { misses: 1 })).error.code).toBe('no_hint');
    expect(hint(guess(start('cat'), 'ca')).error.code).toBe('no_hint');
  });

  test('a forgiven letter stays tried', () => {
    const round = unwrap(forgive(guess(start('cat'), 'x')));
    expect(standingOf(round)).toMatchObject({ missesLeft: 6, wrong: ['X'] });
    expect(forgive(round).error.code).toBe('nothing_to_forgive');
  });
});

describe('dodging', () => {
  const round = unwrap(solve(guess(start('cat'), 'ar'), 'bat'));

  test('takes a phrase that would have given the same answers', () => {
    expect(dodge(round, 'map').phrase).toBe('map');
  });

  test.each(['dog', 'baa', 'car', 'bat', 'cats', 'ca7'])('never takes %s, which would not', (phrase) => {
    expect(dodge(round, phrase).phrase).toBe('cat');
  });
});

test('any round is won exactly when all its letters come before the last miss', () => {
  const keys = [...'abcdefghijklmnopqrstuvwxyz'];
  const phrases = fc.stringMatching(/^[a-z][a-z 1-]{0,12}$/);
  const orders = fc.shuffledSubarray(keys, { minLength: keys.length });
  fc.assert(
    fc.property(phrases, orders, fc.integer({ min: 1, max: 25 }), (phrase, order, misses) => {
      let round = start(phrase, { misses });
      for (const letter of order) if (standingOf(round).status === 'guessing') round = guess(round, letter);
      const needed = order.slice(0, order.findLastIndex((letter) => phrase.includes(letter)) + 1);
      const missed = needed.filter((letter) => !phrase.includes(letter)).length;
      expect(standingOf(round)).toMatchObject({
        status: missed < misses ? 'won' : 'lost',
        turn: Math.min(missed, misses) + 1,
      });
    }),
  );
});
