import { readFileSync } from 'node:fs';
import { alphabetOf, lengthsOf, lettersOf, readClue, readPhrase } from '@hangman/engine';
import { describe, expect, test } from 'vitest';
import { isOffensive, openLibrary } from '../src/index.ts';

const library = await openLibrary({ warn: expect.unreachable });
const catalogue = library.catalogue();
const idsIn = (group) => catalogue.filter((info) => info.group === group).map(({ id }) => id);
const phrasesOf = (id) => library.list(id).entries.map(({ phrase }) => phrase);
const dictionary = new Set(phrasesOf('dictionary'));
const inDictionary = (words) => words.split(/\s+/).filter((word) => dictionary.has(word));

// Words that tell nothing about an entry, so a clue may share them.
const SMALL_WORDS = new Set('an and in is of on the to'.split(' '));
const wordsOf = (text) =>
  (text.toLowerCase().match(/\p{L}{2,}/gu) ?? [])
    .filter((word) => !SMALL_WORDS.has(word))
    .map((word) => word.replace(/s$/, ''));

describe.each(catalogue)('$id', ({ id, language, size, lengths }) => {
  const { entries } = library.list(id);
  const alphabet = alphabetOf(language);

  test('has only playable entries, each once', () => {
    const strict = alphabetOf(language, 'strict');
    expect(phrasesOf(id).filter((phrase) => readPhrase(phrase, strict).value !== phrase)).toEqual([]);
    expect(new Set(entries.map(({ phrase }) => lettersOf(phrase, alphabet))).size).toBe(entries.length);
  });

  test('passes the family filter', () => {
    const texts = entries.flatMap(({ phrase, clue }) => (clue ? [phrase, clue] : phrase));
    expect(texts.filter((text) => isOffensive(text, language))).toEqual([]);
  });

  test('is described truly by the catalogue', () => {
    expect({ size, lengths }).toEqual({ size: entries.length, lengths: lengthsOf(entries, alphabet) });
  });
});

test('the phrase file has 300 entries or more, and starts with Hangman', () => {
  expect(phrasesOf('phrases').length).toBeGreaterThanOrEqual(300);
  expect(phrasesOf('phrases')[0]).toBe('Hangman');
});

test('there are twelve categories or more of 60 entries, and all 45 presidents', () => {
  const small = idsIn('category').filter((id) => phrasesOf(id).length < 60);
  expect(small).toEqual(['us-presidents']);
  expect(idsIn('category').length).toBeGreaterThan(12);
  expect(phrasesOf('us-presidents')).toHaveLength(45);
});

test.each(idsIn('category'))('every entry of %s has a clue that shares no word with it', (id) => {
  const telling = library.list(id).entries.filter(({ phrase, clue = '' }) => {
    const shown = readClue(clue, phrase, alphabetOf('en')).value;
    return !shown || wordsOf(phrase).some((word) => wordsOf(clue).includes(word));
  });
  expect(telling).toEqual([]);
});

test.each([
  ['spanish', 'es', 'pingüino'],
  ['french', 'fr', 'cœur'],
  ['german', 'de', 'Fußball'],
  ['norwegian', 'nb', 'blåbær'],
])('%s has 150 words or more, spelled with their own letters', (id, language, word) => {
  expect(library.list(id).language).toBe(language);
  expect(phrasesOf(id).length).toBeGreaterThanOrEqual(150);
  expect(phrasesOf(id)).toContain(word);
});

test('the three English levels go from familiar to rare, without overlap or plurals', () => {
  const levels = ['english-easy', 'english-medium', 'english-hard'].map((id) => new Set(phrasesOf(id)));
  const levelOf = (word) => levels.findIndex((level) => level.has(word));
  expect(['house', 'walnut', 'zephyr', 'houses', 'colour'].map(levelOf)).toEqual([0, 1, 2, -1, -1]);
  const all = levels.flatMap((level) => [...level]);
  expect(new Set(all).size).toBe(all.length);
  expect(all.filter((word) => !dictionary.has(word))).toEqual([]);
});

test('the dictionary has inflections, small words, both spellings and innocent look-alikes', () => {
  const words =
    'cats jumped happiest children of a colour color cockpit class grape spiced assess peer butter';
  expect(inDictionary(words)).toEqual(words.split(' '));
});

test('the dictionary has no slur, obscenity or sexual term, in any inflection', () => {
  const words = `gypped gypsies squaws coolies dagoes redskins midgets retarded queers niggardly faggots clits
    whoring brothels condoms erections fondling groping molested pimps sexier farting crappiest suicides`;
  expect(inDictionary(words)).toEqual([]);
});

test('the dictionary, and so each level, has no word that a primary school would wince at', () => {
  const words = `murder murderers terrorism terrorists torture tortured killing beheaded massacres corpses slaves
    kidnapped racist overdosed drugs drunkard cigarettes urinating buttocks stupidest idiots hell`;
  expect(inDictionary(words)).toEqual([]);
});

test('the dictionary keeps the harmless neighbours of those words', () => {
  const words = 'skill terror impala stable dumbbell hello shell breaststroke drugstore bumper brass brad';
  expect(inDictionary(words)).toEqual(words.split(' '));
});

test('the dictionary has no form that a player would dispute', () => {
  expect(inDictionary('ancienter cunningest hes kw deaves')).toEqual([]);
});

test.each([
  ['scowl', 'Kevin Atkinson'],
  ['wordnet', 'WordNet 3.1 Copyright 2011 by Princeton University'],
  ['naughty-words', 'Attribution 4.0 International'],
  ['unicode', 'UNICODE LICENSE V3'],
  ['dictionaries', 'License: ODC-BY'],
  ['dictionaries', '© 2020 OpenTaal'],
  ['dictionaries', 'FrequencyWords by Hermit Dave'],
  ['dictionaries', 'Attribution-ShareAlike 4.0'],
  ['dictionaries', 'Marco Baroni and Eros Zanchetta'],
  ['obscenity', 'Joseph Liu'],
])('the notice of %s ships in the built package', (name, words) => {
  const file = new URL(`../../../dist/data/generated/notices/${name}.txt`, import.meta.url);
  expect(readFileSync(file, 'utf8')).toContain(words);
});
