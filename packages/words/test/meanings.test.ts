import { alphabetOf, clueOf, givesAway, LEVELS } from '@hangman/engine';
import { describe, expect, test } from 'vitest';
import { openLibrary, withMeanings } from '../src/index.ts';

const library = await openLibrary({ warn: expect.unreachable });
const LANGUAGES = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'pl', 'uk', 'ar'];
const entriesOf = (id) => library.list(`vocabulary-${id}`).entries;
const word = (language, phrase) => entriesOf(language).find((entry) => entry.phrase === phrase);

describe.each(LANGUAGES)('vocabulary-%s', (language) => {
  const entries = entriesOf(language);
  const alphabet = alphabetOf(language);

  test('is six levels of 100 words or more, in order', () => {
    const levels = LEVELS.map((level) => entriesOf(`${language}-${level}`));
    expect(levels.flat()).toEqual(entries);
    expect(levels.map(({ length }) => length >= 100)).toEqual(Array(6).fill(true));
  });

  test('gives each word a known topic, and a meaning in all nine other languages', () => {
    const others = LANGUAGES.filter((other) => other !== language).sort();
    for (const { phrase, meaning } of entries) {
      const filled = Object.entries({ ...meaning.translations, ...meaning.lookAlikes }).filter(
        ([, text]) => text,
      );
      expect(filled.map(([code]) => code).sort(), phrase).toEqual(others);
      expect(meaning.category).toMatch(
        /^(animals|food|nature|travel|people|clothes|play|things|time|actions|qualities|other)$/,
      );
    }
  });

  test('has no translation or clue that holds the answer', () => {
    const telling = entries.filter(
      (entry) =>
        clueOf(entry, alphabet) !== entry.clue ||
        Object.values(entry.meaning.translations).some((text) => givesAway(text, entry.phrase, alphabet)),
    );
    expect(telling).toEqual([]);
  });
});

test.each([
  ['es', /^(el|la|los|las) /],
  ['de', /^(der|die|das) \p{Lu}/u],
  ['fr', /^(l[ea] [^aeiouéœî]|les |l’)/],
  ['it', /^((il|la) [^aeiou]|lo (s[^aeiou]|z)|(i|gli|le) |l’[aeiou])/],
  ['pt', /^[oa]s? /],
  ['nl', /^(de|het) /],
])('every noun in %s has its article', (language, article) => {
  const nouns = entriesOf(language).filter(
    ({ meaning }) => !/actions|qualities|time|other/.test(meaning.category),
  );
  expect(nouns.length).toBeGreaterThan(250);
  expect(nouns.filter(({ phrase }) => !article.test(phrase))).toEqual([]);
});

test.each([
  ['de', 'der Teppich', 'en', 'carpet'],
  ['es', 'el perro', 'uk', 'собака'],
  ['it', 'l’acqua', 'nl', 'het water'],
  ['en', 'to sleep', 'fr', 'dormir'],
])('in %s, %s is shown to someone who reads %s as %s', (language, phrase, own, meaning) => {
  expect(word(language, phrase).meaning.translations[own]).toBe(meaning);
});

test.each([
  ['de', 'der Fisch', 'en'],
  ['nl', 'het water', 'de'],
  ['fr', 'la mer', 'es'],
  ['it', 'l’oro', 'fr'],
  ['en', 'to sing', 'de'],
  ['pt', 'o sol', 'es'],
])('the %s %s is too like the %s to be shown first, whatever its article', (language, phrase, own) => {
  expect(word(language, phrase).meaning.translations).not.toHaveProperty(own);
});

test('a copied word gets its meaning back, and a teacher’s own clue for it stays', () => {
  const [copied, own] = [
    { phrase: 'el perro', clue: 'dog (animals)' },
    { phrase: 'el perro', clue: 'dog' },
  ];
  expect(withMeanings(library, { language: 'es', entries: [copied, own] })).toEqual([
    word('es', 'el perro'),
    own,
  ]);
});
