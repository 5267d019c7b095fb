import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { dueAmong, isKnownWell, newLeft, remember, sittingOf } from '../src/learners/schedule.ts';

const after = (...encounters) => encounters.reduce(remember, undefined);
const spelling = (day, spelled = true) => ({ day, practice: true, spelled });
const race = (day, lost) => ({ day, practice: false, lost });

test('a word has the strength that the library gives a card with the same spellings', () => {
  const spellings = [spelling(0), spelling(2), spelling(12, false), spelling(13), spelling(13), spelling(40)];
  const library = fsrs({ enable_short_term: false });
  const card = spellings.reduce(
    (card, { day, spelled }) =>
      library.next(card, day * 86_400_000, spelled ? Rating.Good : Rating.Again).card,
    createEmptyCard(0),
  );
  expect(after(...spellings)).toMatchObject({
    spelling: { stability: card.stability, difficulty: card.difficulty },
    ...{ known: true, misses: 1, introduced: 0 },
  });
});

test('right spellings put a word further and further off, and a wrong one brings it back', () => {
  let memory = after(spelling(0));
  const gaps = [memory.due];
  while (!isKnownWell(memory)) {
    const day = memory.due;
    memory = remember(memory, spelling(day));
    gaps.push(memory.due - day);
  }
  expect(gaps).toEqual([2, 11, 46]);
  expect(after(spelling(0, false))).toMatchObject({ due: 1, known: false });
  expect(remember(memory, spelling(59, false))).toMatchObject({ due: 62, known: false });
});

test('a board shows that a word is not known, and never that it is', () => {
  expect(after(race(5, false))).toMatchObject({ due: 6, known: false, misses: 0, introduced: undefined });
  expect(after(race(5, true))).toMatchObject({ due: 5, known: false, misses: 1 });
  const known = after(spelling(0), spelling(2));
  expect(remember(known, race(5, false))).toEqual(known);
  expect(remember(known, race(5, true))).toMatchObject({ due: 5, known: false, spelling: known.spelling });
  expect(after({ day: 5, practice: true, lost: true })).toMatchObject({ due: 5, misses: 0, introduced: 5 });
});

test('after a long absence a sitting has the 25 words that have waited longest, and no new one', () => {
  const words = Array.from({ length: 200 }, (_, entry) => ({ entry, memory: after(spelling(200 - entry)) }));
  const sitting = sittingOf(dueAmong(words, 999), [-1]);
  expect(sitting).toEqual(Array.from({ length: 25 }, (_, at) => ({ entry: 199 - at, board: false })));
  const memories = words.map(({ memory }) => memory);
  expect([newLeft(memories, 200), newLeft(memories, 201)]).toEqual([9, 10]);
});

test.each([
  [0, 0, 10],
  [8, 0, 8],
  [4, 3, 6],
  [0, 25, 0],
])('%i known and %i forgotten words leave the time for %i new ones', (known, forgotten, expected) => {
  const due = [...Array(known).fill(true), ...Array(forgotten).fill(false)].map((right) => ({
    entry: 'due',
    memory: after(spelling(0, right)),
  }));
  const entries = sittingOf(due, Array(10).fill('new')).map(({ entry }) => entry);
  expect(entries).toEqual([...Array(Math.min(due.length, 10)).fill('due'), ...Array(expected).fill('new')]);
});
