import { alphabetOf, lettersOf, readPhrase } from '@hangman/engine';
import { describe, expect, test } from 'vitest';
import { readDataLines } from '../src/bundled-data.ts';
import { compileTerms, fold, readTerms } from '../src/filter/terms.ts';
import { isOffensive } from '../src/index.ts';

function unsuitableAmong(words, code) {
  const { language } = alphabetOf(code);
  const unsuitable = compileTerms(readTerms('unsuitable', code), language);
  return words.filter((word) => fold(word, language).search(unsuitable) >= 0);
}

describe.each(['es', 'de', 'fr', 'it', 'pt', 'nl', 'pl'])('the words dealt in %s', (code) => {
  const everyday = readDataLines(`everyday/${code}.txt`);
  const daily = readDataLines(`daily/${code}.txt`);
  const words = [...everyday, ...daily];

  test('1,500 or more are everyday words, none under three letters and most of four to nine', () => {
    expect(everyday.length).toBeGreaterThanOrEqual(1500);
    expect(everyday.filter((word) => !/^\p{L}{3,}$/u.test(word))).toEqual([]);
    expect(everyday.filter((word) => /^.{4,9}$/.test(word)).length / everyday.length).toBeGreaterThan(0.85);
  });

  test('a leap year of them are daily words, of five to ten letters', () => {
    expect(daily.length).toBeGreaterThanOrEqual(366);
    expect(daily.filter((word) => !/^\p{L}{5,10}$/u.test(word))).toEqual([]);
  });

  test.each(['fold', 'strict'])('each is playable with accents set to %s', (accents) => {
    const alphabet = alphabetOf(code, accents);
    expect(words.filter((word) => readPhrase(word, alphabet).value !== word)).toEqual([]);
  });

  // Browsers get the everyday words, so a daily word among them would be given away.
  test('no two are solved by the same keys, within a list or across the two', () => {
    const keys = words.map((word) => lettersOf(word, alphabetOf(code)));
    expect(words.filter((_, index) => keys.indexOf(keys[index]) !== index)).toEqual([]);
  });

  test('none is stopped by the family filter or labelled unsuitable', () => {
    expect(words.filter((word) => isOffensive(word, code))).toEqual([]);
    expect(unsuitableAmong(words, code)).toEqual([]);
  });
});

test.each([
  ['es', 'asesino cáncer cerveza estúpido', 'matemáticas violeta mes dos'],
  ['de', 'Mörder Selbstmord Bier Dummkopf', 'hell Krebs Fahrt Morgen'],
  ['fr', 'meurtre tuer bière imbécile', 'soulier violon pas fer'],
  ['it', 'omicidio uccidere birra stupido', 'viola senape dodici strada'],
  ['pt', 'assassino câncer cerveja estúpido', 'mata viola mas dos'],
  ['nl', 'moordenaar kanker bier sukkel', 'lijken slaap stoom moment'],
  ['pl', 'morderca zabić piwo głupek', 'zabawa gwałtowny pas katar'],
  ['uk', 'вбивця наркотики горілка дурень', 'трава морква рабин пиріг'],
  ['ar', 'قاتل مخدرات خمر غبي', 'قلم جنسية خمسة غابة'],
])('in %s, %j are unsuitable to deal, and %j are not', (code, unfit, fit) => {
  expect(unsuitableAmong(`${unfit} ${fit}`.split(' '), code)).toEqual(unfit.split(' '));
});
