import { MOST_SEATS } from '@hangman/protocol';
import { expect, test } from 'vitest';
import { withSeatKept } from '../src/lib/spare-seat.ts';

test('one seat too many pushes out a running game with another person last of all', () => {
  const spare = {
    dead: null,
    finished: { otherCount: 1, finished: true },
    solo: { otherCount: 0, solo: true },
    unknown: undefined,
  };
  const duel = (code) => ({ code, game: { otherCount: 1 } });
  let seats = Object.entries(spare).map(([code, game]) => ({ code, game }));
  while (seats.length < MOST_SEATS) seats.push(duel(`old ${seats.length}`));
  expect(withSeatKept(seats, seats[9])).toHaveLength(MOST_SEATS);
  for (const code of [...Object.keys(spare), `old ${MOST_SEATS - 1}`]) {
    const after = withSeatKept(seats, duel(`instead of ${code}`));
    expect(seats.filter((seat) => !after.includes(seat))).toMatchObject([{ code }]);
    seats = after;
  }
});
