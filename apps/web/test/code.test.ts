import { plainCode } from '@hangman/protocol';
import { expect, test } from 'vitest';
import { codeIn, kindOf, pageIn } from '../src/lib/code.ts';

test.each([
  'cd 25-fg',
  'cd٢٥fg',
  'الرمز هو \u200eCD۲۵FG',
  'CD२५FG',
  'ＣＤ２５ＦＧ',
  'CD%D9%A2%D9%A5FG',
  '100% fun: CD25FG',
  'https://example.org/r/CD25FG',
  'https://example.org/games/r/cd25fg/watch?x=1',
  'https://example.org/r/CD25FG come and play!',
  'Play with me: https://example.org/r/CD25FG. Starts at 5/6?',
  'https://example.org/r/CD25FGsee you there',
  'https://example.org/r/CD%2025%20FG',
  'CD25FG%20come%20and%20play',
  'The code is CD25FG, be quick',
])('the code is found in %s', (typed) => {
  expect(codeIn(typed)).toBe('CD25FG');
});

test.each([
  'cdf2 ghj5-klm6',
  'Your code is CDF2 GHJ5 KLM6, keep it safe',
  'https://example.org/games/me#CDF2GHJ5KLM6',
  'https://example.org/me?lang=es#CDF2GHJ5KLM6see you',
])('a card’s code is found in %s', (typed) => {
  expect(codeIn(typed)).toBe('CDF2GHJ5KLM6');
});

test.each([
  ['cd25fg', 'room'],
  ['CDF2 GHJ5 KLM', 'card'],
  ['Homework: 2CDF 5GHJ 6KLM by Friday', 'homework'],
])('%s is taken for the code of a %s', (typed, kind) => {
  expect(kindOf(codeIn(typed))).toBe(kind);
});

test.each(['CD2', 'CD25FGH'])('%s stays as it is typed, for the server to refuse', (typed) => {
  expect(codeIn(typed)).toBe(typed);
});

test.each([
  ['Try this! https://example.org/games/c/ldK1DuXhZ6cNg3EMwpLAkgGood luck', 'c/ldK1DuXhZ6cNg3EMwpLAkg'],
  ['https://example.org/h/iCb-FUPkV7wOQek9lSb1ig by Friday', 'h/iCb-FUPkV7wOQek9lSb1ig'],
  ['https://example.org/h/2CDF5GHJ6KLMfor Friday please', 'h/2CDF5GHJ6KLM'],
  ['3 misses https://example.org/daily', 'daily'],
  ['https://example.org/games/games#iCb-FUPkV7wOQek9lSb1ig', 'games#iCb-FUPkV7wOQek9lSb1ig'],
  ['https://example.org/games/', undefined],
  ['https://example.org/r/QC25LP', undefined],
  ['3 misses https://example.org/daily/de', 'daily/de'],
  ['https://example.org/daily/r/QC25LP', undefined],
  ['https://daily.example.org/r/QC25LP', undefined],
])('%j, pasted for a code, opens %s', (pasted, page) => {
  expect(pageIn(pasted)).toBe(page);
});

test('the digits of every script are read at their value', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  expect(new Set(written.map(plainCode))).toEqual(new Set(['9876543210']));
});
