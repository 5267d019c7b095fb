import { rankTries } from '@hangman/engine';
import { expect, test } from 'vitest';
import { spreadOf } from '../src/lib/puzzle-scores.ts';

const result = (name, status, board, misses, again = undefined) => ({ name, status, board, misses, again });

/** Takes the results in the order that they were begun. */
const standings = (...results) => rankTries(results.toReversed());

test('those who did not solve a challenge are ordered by how far they got', () => {
  const order = standings(
    result('Far', 'lost', '_____', 6),
    result('Near', 'lost', 'OTTE_', 6),
    result('Starting', 'guessing', '_____', 0),
    result('Closing', 'guessing', '_TT__', 3),
    result('Slow', 'won', 'OTTER', 4),
    result('Quick', 'won', 'OTTER', 1),
  );
  expect(order.map(({ name }) => name)).toEqual(['Quick', 'Slow', 'Closing', 'Starting', 'Near', 'Far']);
});

test('a second try is marked and comes after every first try, and a namesake is someone else', () => {
  const order = standings(
    result('Ben', 'lost', '_____', 6),
    result('Benny', 'won', 'OTTER', 0, true),
    result('BEN', 'won', 'OTTER', 0),
    result('Cy', 'won', 'OTTER', 5),
  );
  expect(order.map(({ name, again }) => [name, again])).toEqual([
    ['BEN 2', undefined],
    ['Cy', undefined],
    ['Ben', undefined],
    ['Benny', true],
  ]);
});

test('the spread counts the solved dailies by their misses, and the lost ones apart', () => {
  const scores = [0, 2, 2, 5].map((misses) => ({ won: true, misses }));
  expect(spreadOf([...scores, { won: false, misses: 6 }], 6)).toEqual({
    solved: [1, 0, 2, 0, 0, 1],
    lost: 1,
  });
});
