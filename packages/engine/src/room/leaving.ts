import { refusal } from '../common/refusals.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { modeOf } from './modes/modes.ts';
import { isGuessing, isOver, withRound } from './state/phases.ts';
import { CREATOR, seatOf, withSeat } from './state/seats.ts';

/** How many of those who left, and of those who were removed, a room keeps in mind. */
const MOST_REMEMBERED = 200;

const withoutSeat = (room: Room, id: number) => ({
  ...room,
  seats: room.seats.filter((seat) => seat.id !== id),
});

export function leave(room: Room, seat: Seat): Room {
  const lastLeaver = seat.role === 'spectator' ? room.lastLeaver : seat.name;
  if (seat.id === CREATOR) {
    const next = modeOf(room).afterCreatorLeaves(room, seat);
    return next === room ? room : { ...next, lastLeaver };
  }
  const { id, name, tokenHash, wins, losses, points, team } = seat;
  const former = [...(room.former ?? []), { id, name, tokenHash, wins, losses, points, team }].slice(
    -MOST_REMEMBERED,
  );
  return { ...withoutSeat(room, id), former, lastLeaver };
}

/** The creator is never put out of the room, but while they are away their seat can be freed. */
export function isRemovable(room: Room, seat: Seat): boolean {
  return seat.id !== CREATOR || (room.host !== CREATOR && seat.role !== 'spectator');
}

function withoutTraceOf(room: Room, { id, name }: Seat): Room {
  const unnamed = (each: string | undefined) => (each === name ? undefined : each);
  const others = (each: { id: number }) => each.id !== id;
  if (isGuessing(room)) {
    const { lastBy, notice } = room.round;
    const named = notice?.kind === 'timeUp' && notice.name === name;
    return withRound(room, { lastBy: unnamed(lastBy), notice: named ? undefined : notice });
  }
  if (!isOver(room)) return room;
  const { lastBy, results, standings } = room.round;
  return withRound(room, {
    lastBy: unnamed(lastBy),
    results: results.filter(others),
    standings: standings && { ...standings, lines: standings.lines.filter(others) },
  });
}

export function remove(room: Room, id: number): Room {
  const seat = seatOf(room, id);
  if (!seat) throw refusal('unknown_player');
  if (!isRemovable(room, seat)) throw refusal('creator_stays');
  if (id === CREATOR) return withSeat(room, id, { role: 'spectator', waiting: undefined });
  if (seat.computer) return withoutSeat(room, id);
  const removed = [...(room.removed ?? []), id].slice(-MOST_REMEMBERED);
  return withoutTraceOf({ ...withoutSeat(room, id), removed }, seat);
}
