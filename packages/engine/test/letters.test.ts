import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  alphabetOf,
  findLanguage,
  LANGUAGES,
  play,
  readClue,
  readLetter,
  readPhrase,
  SCRIPTS,
  standingOf,
} from '../src/index.ts';
import { boardAfter, guess, start } from './rounds.ts';

const english = alphabetOf('en');
const KEYBOARDS = [...LANGUAGES, ...SCRIPTS].flatMap(({ code }) => [
  [code, 'fold'],
  [code, 'strict'],
]);

test.each([
  ['en', 'wi-fi 6', 'I', '_I-_I 6'],
  ['en', 'don’t', 'T', '___’T'],
  ['en', 'Café', 'E', '___É'],
  ['en', 'Cafe', 'é', '___E'],
  ['en', 'Cafe\u0301', 'E', '___É'],
  ['en', 'Cæsar', 'A', '_A__A_'],
  ['fr', 'péremption', 'E', '_É_E______'],
  ['fr', 'cœur', 'E', '__E__'],
  ['es', 'cañón', 'N', '____N'],
  ['es', 'cañón', 'O', '___Ó_'],
  ['es', 'can\u0303o\u0301n', 'ñ', '__Ñ__'],
  ['de', 'Fußball', 'ß', '__ß____'],
  ['de', 'FUẞBALL', 'ß', '__ß____'],
  ['de', 'Fußball', 'S', '_______'],
  ['de', 'Bär', 'A', '___'],
  ['nb', 'blåbær', 'Å', '__Å___'],
  ['nb', 'blåbær', 'æ', '____Æ_'],
  ['nl', 'ĳs', 'J', '_J_'],
  ['pl', 'łódź', 'ł', 'Ł___'],
  ['tr', 'kirpi', 'i', '_İ__İ'],
  ['tr', 'kirpi', 'ı', '_____'],
  ['tr', 'ışık', 'I', 'I_I_'],
  ['ru', 'ёлка', 'е', '____'],
  ['el', 'σεισμός', 'σ', 'Σ__Σ__Σ'],
  ['el', 'σεισμός', 'ο', '_____Ό_'],
  ['he', 'מים', 'מ', 'מ_ם'],
  ['he', 'מים', 'ם', 'מ_ם'],
])('in %s, %s with %s guessed shows %s', (language, phrase, letter, board) => {
  expect(boardAfter(phrase, letter, { language })).toBe(board);
});

test('a decomposed guess is the composed letter', () => {
  expect(readLetter('n\u0303', alphabetOf('es')).value).toBe('Ñ');
});

test('strict accents give an accented letter its own key', () => {
  expect(boardAfter('péremption', 'e', { language: 'fr', accents: 'strict' })).toBe('___E______');
  expect(boardAfter('péremption', 'é', { language: 'fr', accents: 'strict' })).toBe('_É________');
});

test('a letter without a base is named, with a language that has it if there is one', () => {
  expect(readPhrase('Tromsø', english).error.message).toBe(
    'The English alphabet has no letter Ø; Norwegian has it.',
  );
  expect(readPhrase('猫', english).error.message).toBe('The English alphabet has no letter 猫.');
  expect(play(start('cat'), { kind: 'letter', letter: 'ж' }).error.message).toMatch(/Ж; Russian has it/);
});

test('a language is found in any case and with any region', () => {
  expect(['pt-BR', 'DE_de', 'no', 'und-cyrl'].map((code) => findLanguage(code).code)).toEqual([
    'pt',
    'de',
    'nb',
    'und-Cyrl',
  ]);
  expect(() => alphabetOf('constructor')).toThrow(/no language "constructor"/);
});

test.each(KEYBOARDS)('every key of %s (%s) is there once, and guesses itself', (code, accents) => {
  const alphabet = alphabetOf(code, accents);
  expect(new Set(alphabet.keys).size).toBe(alphabet.keys.length);
  expect([...alphabet.keys].map((key) => readLetter(key, alphabet).value).join('')).toBe(alphabet.keys);
});

test('every blank of a phrase that is accepted can be filled from the keyboard', () => {
  const odd = [...'aZéñßẞİıǆﬁŉǰΐςᾳёїםשׁœæªµℹ한が؟لا ’-7🎈\u0301\u0308\u200d\ufe0f'];
  const texts = fc.string({ unit: fc.constantFrom(...odd), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...KEYBOARDS), texts, ([language, accents], text) => {
      const alphabet = alphabetOf(language, accents);
      fc.pre(readPhrase(text, alphabet).ok);
      const round = start(text, { language, accents, misses: 1000 });
      expect(standingOf(round).status).toBe('guessing');
      expect(standingOf(play(round, { kind: 'solve', phrase: text }).value).status).toBe('won');
      const pressed = [...alphabet.keys].reduce(
        (before, key) => (standingOf(before).status === 'won' ? before : guess(before, key)),
        round,
      );
      expect(standingOf(pressed).status).toBe('won');
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['Polar bear', 'All POLAR-BEARS do'],
  ['Café', 'a cafe'],
  ['ant', 'an ant, say'],
  ['horse', 'h o r s e'],
  ['horse', 'like a seahorse'],
])('%s may not have the clue %j', (phrase, clue) => {
  expect(readClue(clue, phrase, english).error.code).toBe('clue_has_phrase');
});

test('a short phrase may turn up inside another word of its clue', () => {
  expect(readClue(' Lives under a  plant', 'ant', english).value).toBe('Lives under a plant');
});
