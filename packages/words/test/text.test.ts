import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { numberFile, statisticsOfFile } from '../src/index.ts';
import { createTextCounter, statisticsOf, wordsOfStory } from '../src/text.ts';
import { fileOf } from './list-files.ts';

const NO_LETTERS = Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, 0]));

test('a text is counted in code points, lines, letters and words', () => {
  expect(statisticsOf('Abba, a café 😀\r\nabba')).toEqual({
    characters: 20,
    letters: { ...NO_LETTERS, a: 6, b: 4, c: 1, f: 1, é: 1 },
    lines: 2,
    words: 4,
    longestWord: 'Abba',
    averageWordLength: 3.25,
    wordCounts: { abba: 2, a: 1, café: 1 },
  });
});

test('an empty text counts nothing', () => {
  expect(statisticsOf('')).toEqual({
    characters: 0,
    letters: NO_LETTERS,
    lines: 0,
    words: 0,
    longestWord: '',
    averageWordLength: 0,
    wordCounts: {},
  });
});

test.each([
  [
    "'Tis rock-'n'-roll, well-known dogs' end- a--b",
    { tis: 1, rock: 1, n: 1, roll: 1, 'well-known': 1, dogs: 1, end: 1, a: 1, b: 1 },
  ],
  ["don’t Don't", { 'don’t': 2 }],
  ['b2b a_b', { b: 3, a: 1 }],
  ['cafe\u0301 CAFÉ ca\u00adfé', { café: 3 }],
  ['constructor __proto__ İzmir किताब', { constructor: 1, proto: 1, izmir: 1, किताब: 1 }],
])('the words of %s are runs of letters with inner apostrophes or hyphens', (text, counts) => {
  expect(Object.entries(statisticsOf(text).wordCounts)).toEqual(Object.entries(counts));
});

test('a text counts the same however it is cut', () => {
  const texts = fc.string({ unit: fc.constantFrom(..."abÉ'- \r\n😀𐐀\u0301"), maxLength: 40, size: 'max' });
  const property = fc.property(texts, fc.integer({ min: 1, max: 5 }), (text, size) => {
    const counter = createTextCounter();
    for (let at = 0; at < text.length; at += size) counter.add(text.slice(at, at + size));
    const statistics = counter.finish();
    expect(statistics).toEqual(statisticsOf(text));
    expect(statistics.characters).toBe([...text].length);
    expect(statistics.lines).toBe(text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g)?.length ?? 0);
    expect(statistics.words).toBe(text.match(/\p{L}(['-]?\p{L}|\p{M})*/gu)?.length ?? 0);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a story becomes a list by length and frequency', () => {
  const story = statisticsOf(
    "The wolf saw the piglet. The Wolf didn't see a house, the wolf saw straw, straw!",
  );
  const words = (choice) => wordsOfStory(story, choice).map(({ phrase }) => phrase);
  expect(words({})).toEqual(['wolf', 'straw', 'piglet', "didn't", 'house']);
  expect(words({ shortest: 3, leastCount: 2, mostCount: 3 })).toEqual(['wolf', 'saw', 'straw']);
  expect(words({ longest: 5, prefer: 'rare', limit: 2 })).toEqual(["didn't", 'house']);
});

// The accent lies on the edge of the second piece that is read.
const LONG_TEXT = `café, été déjà\n${'les\n'.repeat(32_762)}caf\u00e9\r\n${'déjà vu\r'.repeat(10_000)}fin`;

test.each(['utf-8', 'windows-1252', 'utf-16le', 'utf-16be'])(
  'a long file in %s is counted and numbered',
  async (encoding) => {
    const mark = encoding === 'utf-16le' ? '\uFEFF' : '';
    const path = fileOf('story.txt', iconv.encode(mark + LONG_TEXT, encoding));
    expect((await statisticsOfFile(path)).statistics).toEqual(statisticsOf(LONG_TEXT));
    await numberFile(path, `${path}.out`);
    const numbered = LONG_TEXT.match(/.+(\r\n?|\n)?/g).map((line, at) => `${at + 1} ${line}`);
    expect(readFileSync(`${path}.out`).equals(iconv.encode(mark + numbered.join(''), encoding))).toBe(true);
  },
);
