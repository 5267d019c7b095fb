import { expect, test } from 'vitest';
import { dailyWords, isOffensive, openLibrary } from '../src/index.ts';

const library = await openLibrary({ warn: expect.unreachable });
const dictionary = library.list('dictionary').entries.map(({ phrase }) => phrase);
const words = dailyWords();

/** Each word's misses when the letter in most candidates is always guessed (ties alphabetical). */
function play(candidates, tried = '', misses = 0) {
  if (candidates.length === 1) return [[candidates[0], misses]];
  const [{ letter }] = [...'abcdefghijklmnopqrstuvwxyz']
    .filter((each) => !tried.includes(each))
    .map((each) => ({ letter: each, hits: candidates.filter((word) => word.includes(each)).length }))
    .sort((a, b) => b.hits - a.hits);
  const families = new Map();
  for (const word of candidates) {
    const places = [...word].map((each) => Number(each === letter)).join('');
    if (!families.has(places)) families.set(places, []);
    families.get(places).push(word);
  }
  return [...families].flatMap(([places, family]) =>
    play(family, tried + letter, misses + Number(!places.includes('1'))),
  );
}

test('there are two years of daily words, each once, of six to nine plain letters', () => {
  expect(new Set(words).size).toBe(words.length);
  expect(words.length).toBeGreaterThan(730);
  expect(words.filter((word) => !/^[a-z]{6,9}$/.test(word))).toEqual([]);
});

test('every daily word passes the family filter', () => {
  expect(words.filter((word) => isOffensive(word, 'en'))).toEqual([]);
});

test('every daily word is fair: guessing the likeliest letter finds it with three misses at most', () => {
  const misses = new Map(
    [6, 7, 8, 9].flatMap((length) => play(dictionary.filter((word) => word.length === length))),
  );
  expect(words.filter((word) => !(misses.get(word) <= 3))).toEqual([]);
});
