import { refusal } from '../common/refusals.ts';
import type { Room } from '../stored/room.ts';
import type { OverRound } from '../stored/round.ts';
import type { Seat } from '../stored/seat.ts';
import { modeOf } from './modes/modes.ts';
import { dealtRound } from './state/phases.ts';
import {
  CREATOR,
  MOST_REMEMBERED,
  peopleOf,
  seatOf,
  withoutComputer,
  withoutSeat,
  withSeat,
} from './state/seats.ts';

export function leave(room: Room, seat: Seat): Room {
  const lastLeaver = seat.role === 'spectator' ? room.lastLeaver : seat.id;
  if (seat.id === CREATOR) {
    const next = modeOf(room).afterCreatorLeaves(room, seat);
    return next === room ? room : { ...next, lastLeaver };
  }
  return { ...withoutSeat(room, seat), lastLeaver };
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

/** Strikes someone out of the room, and has its history do the same. */
export function forget(room: Room, id: number): Room {
  const others = (person: { id: number }) => person.id !== id;
  const removed = [...new Set([...(room.removed ?? []), id])].slice(-MOST_REMEMBERED);
  const rest = { ...room, seats: room.seats.filter(others), former: room.former?.filter(others), removed };
  const round = dealtRound(rest);
  return round ? { ...rest, round: { ...round, boards: boardsWithout(round.boards, id) } } : rest;
}

/** Takes someone who has already left too, whose name may still be on show. */
export function remove(room: Room, id: number, keepResults = false): Room {
  const seat = seatOf(room, id);
  const person = peopleOf(room).find((each) => each.id === id);
  if (!person) throw refusal('unknown_player');
  if (seat && !isRemovable(room, seat)) throw refusal('creator_stays');
  if (id === CREATOR) return withSeat(room, id, { role: 'spectator', waiting: undefined });
  if (person.computer) return withoutComputer(room);
  if (keepResults) return seat ? withoutSeat(room, seat) : room;
  return forget(room, id);
}
