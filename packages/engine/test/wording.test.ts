import { expect, test } from 'vitest';
import { Refusal, sentenceOf, speaking, unwrap, word } from '../src/index.ts';

const ENGLISH = {
  locked: 'Locked.',
  'full.tabs': 'Too many tabs.',
  full: (what, more = '') => `Too many ${what}${more}.`,
  rooms: 'rooms',
  all: (items) => items.join(' and '),
};
const FRENCH = {
  full: (what) => `Trop de ${what}.`,
  rooms: 'salles',
  all: (items) => items.join(' et '),
};
const { say, problem, rejection } = speaking(ENGLISH);

test('a problem has a sentence only where its code does not say it all', () => {
  expect(problem('locked')).toStrictEqual({ code: 'locked', message: 'Locked.' });
  expect(sentenceOf(problem('locked'))).toEqual({ key: 'locked' });
  expect(problem('full.tabs')).toEqual({
    code: 'full',
    message: 'Too many tabs.',
    sentence: { key: 'full.tabs' },
  });
});

test('a sentence is worded in another language after being sent, with the sentences inside it', () => {
  const { message, sentence } = problem('full', say('all', [say('rooms'), 'rooms']), undefined);
  const sent = JSON.parse(JSON.stringify(sentence));
  expect(message).toBe('Too many rooms and rooms.');
  expect(word(ENGLISH, sent)).toBe(message);
  expect(word(FRENCH, sent)).toBe('Trop de salles et rooms.');
});

test.each([
  { key: 'locked' },
  { key: 'constructor', args: [] },
  { key: 'full' },
  { key: 'full', args: [{ key: 'locked' }] },
])('%j is not worded by halves', (sentence) => {
  expect(word(FRENCH, sentence)).toBeUndefined();
});

test('a thrown rejection keeps its sentence', () => {
  expect(() => unwrap(rejection('full', 'cats'))).toThrow(
    new Refusal('full', 'Too many cats.', { key: 'full', args: ['cats'] }),
  );
});
