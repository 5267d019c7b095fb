import { gameView, lastCommandOf, modeOf, type Room, type Seat, seatOf } from '@hangman/engine';
import type { Statement } from '../platform/database/database.ts';
import type { RoomRecorder } from '../rooms/store.ts';
import { dropSeat, queueNotice } from './store.ts';

/** The friend who waits for this seat's move, in a game that can wait. */
export function whoWaitsFor(room: Room, seat: Seat): string | undefined {
  if (!modeOf(room).isUnhurried(room)) return undefined;
  const { move, others } = gameView(room, seat);
  return move === 'yours' ? others[0] : undefined;
}

/**
 * Queues a notice as another's move makes it a seat's turn. It does so for a player who is connected too, who may
 * be about to go: the sender looks again.
 */
export const recordNotices =
  (now: () => number): RoomRecorder =>
  (room, before) =>
    (before?.seats.filter(({ wantsNotices }) => wantsNotices) ?? []).flatMap((was): Statement[] => {
      if (!before || !was.tokenHash) return [];
      const seat = seatOf(room, was.id);
      if (!seat || (seat.hasLeft && !was.hasLeft)) return [dropSeat(room.code, was.tokenHash)];
      const command = lastCommandOf(seat);
      const called = command === lastCommandOf(was) && whoWaitsFor(room, seat) && !whoWaitsFor(before, was);
      return called ? [queueNotice(room.code, was.tokenHash, now(), command)] : [];
    });
