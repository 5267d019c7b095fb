import type { Room } from '../stored/room.ts';
import { isUnhurried } from './modes/modes.ts';
import { humanSuspects, regulars } from './state/seats.ts';

// A duel that is given more seats is still its two players' game when the others have gone.

/** For a room whose number of seats is about to change. */
export function withPairKept(room: Room): Room {
  return isUnhurried(room) ? { ...room, pair: regulars(room).map(({ id }) => id) } : room;
}

export function withAddedSeat(before: Room): Room {
  const room = withPairKept(before);
  const settings = { ...room.settings, suspects: room.settings.suspects + 1 };
  return { ...room, settings, visitorSeats: room.pair && (room.visitorSeats ?? 0) + 1 };
}

/** Takes away the seats that were added for visitors and are free again. */
export function settleVisitors(room: Room): Room {
  const { settings, visitorSeats } = room;
  if (!visitorSeats) return room;
  const spare = Math.min(visitorSeats, settings.suspects - humanSuspects(room).length);
  if (spare <= 0) return room;
  const suspects = settings.suspects - spare;
  return {
    ...room,
    settings: { ...settings, suspects },
    visitorSeats: visitorSeats - spare,
    pair: suspects > 1 ? room.pair : undefined,
  };
}
