import { refusal } from '../common/refusals.ts';
import type { Room } from '../stored/room.ts';
import type { OverRound } from '../stored/round.ts';
import type { Seat } from '../stored/seat.ts';
import { modeOf } from './modes/modes.ts';
import { isGuessing, isOver, withRound } from './state/phases.ts';
import { CREATOR, peopleOf, seatOf, withSeat } from './state/seats.ts';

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

export function boardsWithout(boards: OverRound['boards'], id: number): OverRound['boards'] {
  if (!boards) return undefined;
  const { [id]: _, ...others } = boards;
  return others;
}

function withoutTraceOf(room: Room, id: number, name: string | undefined): Room {
  const unnamed = (each: string | undefined) => (each === name ? undefined : each);
  const others = (each: { id: number }) => each.id !== id;
  if (isGuessing(room)) {
    const { lastBy, notice, boards } = room.round;
    const named = notice?.kind === 'timeUp' && notice.name === name;
    return withRound(room, {
      lastBy: unnamed(lastBy),
      notice: named ? undefined : notice,
      boards: boardsWithout(boards, id),
    });
  }
  if (!isOver(room)) return room;
  const { lastBy, results, standings, boards } = room.round;
  return withRound(room, {
    lastBy: unnamed(lastBy),
    boards: boardsWithout(boards, id),
    results: results.filter(others),
    standings: standings && { ...standings, lines: standings.lines.filter(others) },
  });
}

export function forget(room: Room, id: number): Room {
  const name = peopleOf(room).find((person) => person.id === id)?.name;
  const rest = {
    ...withoutSeat(room, id),
    former: room.former?.filter((person) => person.id !== id),
    removed: [...new Set([...(room.removed ?? []), id])].slice(-MOST_REMEMBERED),
    lastLeaver: room.lastLeaver === name ? undefined : room.lastLeaver,
  };
  return withoutTraceOf(rest, id, name);
}

export function remove(room: Room, id: number): Room {
  const seat = seatOf(room, id);
  if (!seat) throw refusal('unknown_player');
  if (!isRemovable(room, seat)) throw refusal('creator_stays');
  if (id === CREATOR) return withSeat(room, id, { role: 'spectator', waiting: undefined });
  if (seat.computer) return withoutSeat(room, id);
  return forget(room, id);
}
