import { MOST_SEATS } from '@hangman/protocol';
import type { SavedSeat } from './storage/items.ts';

/** What losing a seat would cost, from nothing to a running game with another person. */
function worthOf({ game }: SavedSeat): number {
  if (game === null) return 0;
  if (game?.finished) return 1;
  if (game?.solo || (game?.computer && !game.otherCount) || game?.puzzle || game?.sharedScreen) return 2;
  // A friend may have come since the server was last asked.
  return game?.otherCount ? 4 : 3;
}

/** The seats, newest first, with one more. If they are too many, the oldest of those that are worth least goes. */
export function withSeatKept(held: SavedSeat[], seat: SavedSeat): SavedSeat[] {
  const others = held.filter(({ code }) => code !== seat.code);
  if (others.length >= MOST_SEATS) {
    const worths = others.map(worthOf);
    others.splice(worths.lastIndexOf(Math.min(...worths)), 1);
  }
  return [seat, ...others];
}
