import { expect, test } from 'vitest';
import { bandOf, choicesOf, choosePool, difficultyOf } from '../src/index.ts';
import { en, lexiconOf } from './support.ts';

function pool(phrases, wanted, dictionary) {
  const list = phrases.map((phrase) => ({ phrase }));
  const result = choosePool(
    list,
    en,
    { length: 'any', dodging: false, difficulty: 'any', ...wanted },
    dictionary,
  );
  return result.ok ? result.value.map(({ phrase }) => phrase) : result.error;
}

const rhymes = [...'bcdfghjklmnpqrsvwxyz'].map((first) => `${first}at`);

test('a judge that dodges is dealt only entries with company', () => {
  const list = ['cat', 'horse', 'dog', 'red fox', 'pig', 'sheep'];
  expect(pool(list, {})).toEqual(list);
  expect(pool(list, { dodging: true })).toEqual(['cat', 'dog', 'pig']);
});

test('a thin shape is left out when the list has far better ones, unless its length is asked for', () => {
  const list = [...rhymes, 'horse', 'sheep', 'zebra'];
  expect(pool(list, { dodging: true })).toEqual(rhymes);
  expect(pool(list, { dodging: true, length: 5 })).toEqual(['horse', 'sheep', 'zebra']);
});

test('a tiny dictionary of one shape plays', () => {
  expect(pool(['cat', 'dog'], { dodging: true })).toEqual(['cat', 'dog']);
});

test('a list with too few entries of one shape says so', () => {
  for (const list of [
    ['cat'],
    ['cat', 'CAT', 'Cat'],
    ['cat', 'dog', 'horse', 'ox'],
    ['red fox', 'tom-cat', 'wildcat'],
  ]) {
    expect(pool(list, { dodging: true }).message).toMatch(/too few entries of one shape/);
  }
});

test('a length that the list lacks is refused with the lengths that it has', () => {
  expect(pool(rhymes, { dodging: true, length: 9 }).code).toBe('no_such_length');
});

test('a difficulty keeps the entries that rate in its band', () => {
  const dictionary = lexiconOf([...rhymes, 'elephant', 'giraffe']);
  const list = ['elephant', 'vat', 'giraffe elephant', 'oat'];
  expect(pool(list, { difficulty: 'easy' }, dictionary)).toEqual(['elephant', 'giraffe elephant']);
  expect(pool(list, { difficulty: 'brutal' }, dictionary)).toEqual(['vat', 'oat']);
  expect(bandOf(difficultyOf(dictionary, 'vat'))).toBe('brutal');
});

test('without a dictionary a list is rated against itself, and an empty band is refused', () => {
  expect(pool([...rhymes, 'elephant'], { difficulty: 'easy' })).toEqual(['elephant']);
  expect(pool(['cat', 'horse'], { difficulty: 'brutal' }).code).toBe('no_such_difficulty');
});

test.each([
  [['cat', 'horse', 'dog', 'red fox', 'pig', 'sheep'], true],
  [['Emma', 'Moby Dick', 'Dracula', 'Jane Eyre'], false],
])('the choices of %j are just those that can be dealt', (phrases, dodges) => {
  const list = phrases.map((phrase) => ({ phrase }));
  const deals = (wanted) => Array.isArray(pool(phrases, wanted));
  const lengths = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  for (const dodging of [false, true]) {
    expect(choicesOf(list, en, { length: 'any', dodging })).toMatchObject({
      dodges,
      lengths: lengths.filter((length) => deals({ length, dodging })),
    });
  }
  for (const length of ['any', ...lengths]) {
    const { difficulties, languages } = choicesOf(list, en, { length, dodging: false });
    const dealt = ['brutal', 'easy', 'hard', 'medium'].filter((difficulty) => deals({ length, difficulty }));
    expect(difficulties.sort()).toEqual(dealt);
    expect(languages).toContain('fr');
    expect(languages).not.toContain('el');
  }
});
