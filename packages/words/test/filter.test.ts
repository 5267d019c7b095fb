import { allLocales } from '@faker-js/faker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOffensive } from '../src/index.ts';

test.each([
  'cockpit',
  'Scunthorpe',
  'first class',
  'Moby Dick',
  'Moby-Dick',
  'Charles Dickens',
  'Emily Dickinson',
  'Essex and Sussex',
  'bass',
  'grape',
  'Hitchcock',
  'Cassandra',
  'assassin',
  'shiitake',
  'the therapist',
  'a blue tit',
  'Maine Coon',
  'the pen is mightier',
  "who're you?",
  'this word sucks',
  'the girl on the train',
  'Montenegro',
  'Nigeria and Niger',
  '45s left, room 455',
  'try A, E or S',
  'ABO blood group',
  'oilseed rape',
  'sexual reproduction',
  'sex chromosomes',
  'rectum',
  'Well done!!! *cheers*',
  '',
])('%j is innocent', (text) => {
  expect(isOffensive(text)).toBe(false);
});

test.each([
  'fuck',
  'You BITCH!',
  'what a dick',
  'Moby Dick is shit',
  'butt plug',
  'wetbacks',
  'gypped',
  'squaw',
  'kill yourself',
  'blow job',
  '🖕',
])('%j is offensive', (text) => {
  expect(isOffensive(text)).toBe(true);
});

test.each([
  'sh1t',
  '$hit',
  'b!tch',
  'a55',
  'f*ck',
  'c*nt',
  'fuuuuck',
  'asssss',
  'f u c k',
  's.h.i.t',
  'fück',
  'ｆｕｃｋ',
  'sh\u200bit',
  'bit\u0441h',
  'BigAss69',
  'xXfuckXx',
  'big_ass',
])('the disguise %j is seen through', (text) => {
  expect(isOffensive(text)).toBe(true);
});

test.each([
  ['es', 'el gato negro'],
  ['fr', 'en retard'],
  ['fr', 'fromage râpé'],
  ['de', 'Das Buch ist dick'],
  ['nb', 'mitt beste fag'],
  ['sv', 'klockan sex är det slut'],
])('in %s, %j is innocent although it is not in English', (language, text) => {
  expect([isOffensive(text, language), isOffensive(text, 'en')]).toEqual([false, true]);
});

test.each([
  ['es', 'un martillo y un cono'],
  ['fr', 'assez de pédales'],
  ['pt', 'comer em casa'],
  ['nl', 'de hond uitlaten'],
  ['pl', 'jajko'],
  ['tr', 'SIK SIK'],
])('in %s, the everyday words %j pass', (language, text) => {
  expect(isOffensive(text, language)).toBe(false);
});

test.each([
  ['es', 'coño'],
  ['es', 'CABRON'],
  ['fr', 'connard'],
  ['de', 'Scheißkerl'],
  ['nb', 'drittsekk'],
  ['ru', 'Мудак'],
  ['el', 'ΜΑΛΑΚΑΣ'],
  ['de', 'shit'],
  ['und-Cyrl', 'fuck'],
  ['no such language', 'fuck'],
])('in %s, %j is offensive', (language, text) => {
  expect(isOffensive(text, language)).toBe(true);
});

test('no text around an obscenity hides it', () => {
  const anything = fc.string({ unit: 'grapheme' });
  fc.assert(fc.property(anything, anything, (before, after) => isOffensive(`${before} asshole ${after}`)));
});

test('children may play under their own names', () => {
  const given = Object.values(allLocales).flatMap(({ person }) =>
    Object.values(person?.first_name ?? {}).flat(),
  );
  const names = [...new Set([...given, 'Dhanush', 'Siriporn', 'Pornthip', 'Bích', 'Bích'.normalize('NFD')])];
  expect(names.length).toBeGreaterThan(23_000);
  expect(names.filter((name) => isOffensive(name)).sort()).toEqual(['Abbos', 'Anal', 'Anggabaya']);
}, 60_000);

test('a rude word that is joined to another, or padded, is no name', () => {
  const names = `Assman asslicker Shitlord shitweasel horseshit tomisshit shitz cumdumpster analbeads myanus
    pornking xXpornXx turdburglar semendemon fukboy Tomdick mynigga a55man 5h1thead Pórn ánus bítch Bich mong
    Bích_the_bitch`.split(/\s+/);
  expect(names.filter((name) => !isOffensive(name))).toEqual([]);
});

test.each(['abo', 'rape', 'sexual', 'oilseed rape you shit'])(
  'outside its lesson, %j is offensive',
  (text) => {
    expect(isOffensive(text)).toBe(true);
  },
);
