import { alphabetOf, givesAway, PICTURE_CATEGORIES } from '@hangman/engine';
import { describe, expect, test } from 'vitest';
import { openLibrary, withMeanings } from '../src/index.ts';

const library = await openLibrary({ warn: expect.unreachable });
const LANGUAGES = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'pl', 'uk', 'ar'];
const thing = (language, emoji) =>
  library.list(`pictures-${language}`).entries.find(({ clue }) => clue === emoji);

describe.each(LANGUAGES)('pictures-%s', (language) => {
  const id = `pictures-${language}`;
  const { entries } = library.list(id);

  test('has 200 things or more, each with an emoji of its own that is drawn in colour', () => {
    expect(new Set(entries.map(({ clue }) => clue)).size).toBe(entries.length);
    expect(entries.length).toBeGreaterThanOrEqual(200);
    expect(entries.filter(({ clue }) => !/^(\p{Emoji_Presentation}|\p{Emoji}\ufe0f)$/u.test(clue))).toEqual(
      [],
    );
  });

  test('names things, and not their drawings', () => {
    const drawing = /\b(face|cara|cabeza|rosto|tête|visage|faccina|głowa)\b|gesicht|обличчя|وجه|[(),]/i;
    expect(entries.filter(({ phrase }) => drawing.test(phrase) || phrase.split(' ').length > 3)).toEqual([]);
  });

  test('is shared out among categories of 20 or more, each a list of its own', () => {
    const { categories } = library.catalogue().find((info) => info.id === id);
    const parts = PICTURE_CATEGORIES.map((category) => library.list(`${id}-${category}`).entries);
    expect(parts.flat()).toEqual(entries);
    expect(categories.map(({ size }) => size)).toEqual(parts.map((part) => part.length));
    expect(Math.min(...parts.map((part) => part.length))).toBeGreaterThanOrEqual(20);
  });

  test('has no translation that holds the answer', () => {
    const telling = entries.filter(({ phrase, meaning }) =>
      Object.values(meaning.translations).some((word) => givesAway(word, phrase, alphabetOf(language))),
    );
    expect(telling).toEqual([]);
  });
});

test.each([
  ['es', '🐕', 'perro', 'en', 'dog'],
  ['de', '🍎', 'Apfel', 'fr', 'pomme'],
  ['en', '🦊', 'fox', 'ar', 'ثعلب'],
  ['uk', '🐳', 'кит', 'pl', 'wieloryb'],
])('in %s, %s is %s, and a learner who reads %s gets %s', (language, emoji, phrase, own, word) => {
  expect(thing(language, emoji)).toMatchObject({ phrase, meaning: { translations: { [own]: word } } });
});

test.each([
  ['de', '🍕', 'en'],
  ['es', '🐘', 'en'],
  ['fr', '🐅', 'de'],
  ['pt', '🐈', 'it'],
  ['es', '🚌', 'en'],
  ['fr', '🥥', 'es'],
  ['en', '🐕', 'en'],
])('the %s for %s is too like the %s to be its clue', (language, emoji, own) => {
  expect(thing(language, emoji).meaning.translations).not.toHaveProperty(own);
});

test('only a category of a picture list is a list', () => {
  for (const id of ['pictures-es-dogs', 'pictures-xx-food', 'english-easy-food', 'pictures-', '-'])
    expect(library.list(id), id).toBeUndefined();
});

test('a copied thing gets its meaning back, and someone’s own word for the emoji gets none', () => {
  const entries = [
    { phrase: 'perro', clue: '🐕' },
    { phrase: 'Snoopy', clue: '🐕' },
  ];
  expect(withMeanings(library, { language: 'es', entries })).toEqual([thing('es', '🐕'), entries[1]]);
});
