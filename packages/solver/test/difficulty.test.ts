import { boardOf } from '@hangman/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf, difficultiesOf, difficultyOf } from '../src/index.ts';
import { crowdedWords, en, lexiconOf } from './support.ts';

/** The expected misses, by following every guess with its chance. */
function exactMisses(word, words, letters) {
  if (words.length === 1) return 0;
  const weights = [...letters].map((key) => words.filter((each) => each.includes(key)).length);
  const total = weights.reduce((a, b) => a + b);
  return [...letters].reduce((misses, key, at) => {
    if (weights[at] === 0) return misses;
    const family = words.filter((each) => boardOf(each, en, key) === boardOf(word, en, key));
    const onward = exactMisses(word, family, letters.replace(key, ''));
    return misses + (weights[at] / total) * ((word.includes(key) ? 0 : 1) + onward);
  }, 0);
}

test('a rating is close to the exact expectation, whether or not the dictionary has the word', () => {
  fc.assert(
    fc.property(crowdedWords('ABCDEF', 3, 30), (words) => {
      const exact = exactMisses(words[0], words, 'ABCDEF');
      expect(Math.abs(difficultyOf(lexiconOf(words), words[0]) - exact)).toBeLessThan(0.35);
      expect(Math.abs(difficultyOf(lexiconOf(words.slice(1)), words[0]) - exact)).toBeLessThan(0.35);
    }),
    { numRuns: 40 },
  );
});

test('a word has the same rating alone as among the others', () => {
  fc.assert(
    fc.property(crowdedWords('ABCDEFGHIJKLMNOPQRSTUVWXYZ', 2, 120), (words) => {
      const lexicon = lexiconOf(words);
      expect(difficultiesOf(lexicon, words)).toEqual(words.map((word) => difficultyOf(lexicon, word)));
    }),
    { numRuns: 8 },
  );
});

test('case, accents and punctuation do not change a rating', () => {
  const lexicon = lexiconOf('cafe cake care case cave');
  expect(difficultyOf(lexicon, 'cafe')).toBeGreaterThan(1);
  expect(difficultyOf(lexicon, 'CAFÉ!')).toBe(difficultyOf(lexicon, 'cafe'));
});

test('a phrase is easier than its hardest word when the rest gives letters away', () => {
  const lexicon = lexiconOf('bat cat fat hat mat pat rat sat vat vivid');
  expect(difficultyOf(lexicon, 'vivid vat')).toBeLessThan(difficultyOf(lexicon, 'vat') - 1);
});

test('with no dictionary, rare letters still rate harder than common ones', () => {
  expect(difficultyOf(lexiconOf([]), 'jazz')).toBeGreaterThan(difficultyOf(lexiconOf([]), 'rate') + 3);
});

test('text without a letter has nothing to miss', () => {
  expect(difficultiesOf(lexiconOf('cat'), ['', '42!'])).toEqual([0, 0]);
});

test('the bands rise with the misses', () => {
  expect([0, 1.99, 2, 4, 6.99, 7, 20].map(bandOf).join(' ')).toBe('easy easy medium hard hard brutal brutal');
});
