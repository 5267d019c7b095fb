import { forgive, standingOf, unwrap } from '@hangman/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { review } from '../src/index.ts';
import { crowdedWords, fitting, lexiconOf, open, played } from './support.ts';

const solve = (phrase) => ({ kind: 'solve', phrase });

test('a step tells what was possible, the chance taken and the best letter', () => {
  const [step] = review(lexiconOf('cat cot dog bat horse'), played(open('cat'), 'O'));
  expect(step).toEqual({
    move: { kind: 'letter', letter: 'O', count: 0 },
    board: '___',
    missesLeft: 5,
    possible: 4,
    possibleAfter: 2,
    examples: ['cat', 'bat'],
    chance: 0.5,
    best: { letter: 'T', chance: 0.75 },
  });
});

test('the counts are those of the words that fit, and the real word is always one', () => {
  const guesses = fc.shuffledSubarray([...'ABCDEF'], { minLength: 1 });
  fc.assert(
    fc.property(crowdedWords('ABCDEF', 4, 40), guesses, fc.boolean(), (words, keys, listed) => {
      let round = open(words[0]);
      const counts = [];
      for (const key of keys) {
        if (standingOf(round).status !== 'guessing') break;
        round = played(round, key);
        counts.push(fitting(words, standingOf(round)).length);
      }
      const steps = review(lexiconOf(listed ? words : words.slice(1)), round);
      expect(steps.map(({ possibleAfter }) => possibleAfter)).toEqual(counts);
      for (const { chance, best } of steps) {
        expect(0 <= chance && chance <= best.chance && best.chance <= 1).toBe(true);
      }
    }),
  );
});

test('whole-word guesses, hints and forgiven misses each have a step', () => {
  const missed = played(open('cat'), solve('bat'), solve('zzz'), { kind: 'hint' });
  const steps = review(lexiconOf('cat cot dog bat'), played(unwrap(forgive(missed)), solve('cat')));
  expect(steps.map((step) => [step.move.kind, step.chance, step.possibleAfter, step.missesLeft])).toEqual([
    ['solve', 0.25, 3, 5],
    ['solve', 0, 3, 4],
    ['hint', undefined, 2, 3],
    ['forgive', undefined, 2, 4],
    ['solve', 0.5, 1, 4],
  ]);
});

test('a phrase counts the words that fit each of its unfinished words', () => {
  const round = played(open('blue cat'), 'BLUEA', solve('blue hat'), 'CT');
  const steps = review(lexiconOf('blue glue cat hat dog'), round);
  expect(steps[0].possible).toBe(5);
  expect(steps[4]).toMatchObject({ board: 'BLUE _A_', possibleAfter: 2, examples: ['CAT', 'HAT'] });
  expect(steps[5].chance).toBe(0.5);
  expect(steps.at(-1)).toMatchObject({ possibleAfter: 1, examples: ['blue cat'] });
});

test('with no dictionary the review still tells a likely letter from an unlikely one', () => {
  const [common, rare] = review(lexiconOf([]), played(open('jinx'), 'EQ'));
  expect(common.chance).toBeGreaterThan(5 * rare.chance);
});

test('a word that the dictionary lacks has the figures that it would have in the dictionary', () => {
  const guesses = fc.shuffledSubarray([...'ABCDEF'], { minLength: 1 });
  fc.assert(
    fc.property(crowdedWords('ABCDEF', 4, 40), guesses, (words, keys) => {
      const round = keys.reduce(
        (before, key) => (standingOf(before).status === 'guessing' ? played(before, key) : before),
        open(words[0]),
      );
      const figures = (known) =>
        review(lexiconOf(known), round).map(({ possible, chance, best }) => [
          possible,
          chance.toFixed(9),
          best.chance.toFixed(9),
        ]);
      expect(figures(words.slice(1))).toEqual(figures(words));
    }),
  );
});

test('a letter’s chance in a phrase comes from the words that are counted', () => {
  const [first, second] = review(lexiconOf('blue glue cat hat dog'), played(open('blue cat'), 'GL'));
  expect(first.chance).toBeCloseTo(1 - (1 / 2) * (2 / 3));
  expect(second).toMatchObject({ possible: 3, chance: 1, best: { chance: 1 } });
});
