import { dealtName } from '../common/looks.ts';
import type { Room } from '../stored/room.ts';
import type { Person } from '../stored/seat.ts';
import { isGuessing, isOver, withRound } from './state/phases.ts';
import { CREATOR, peopleOf } from './state/seats.ts';

/** Gives someone another name wherever the room has written it down or, with none, strikes them out. */
export function withRenamed(room: Room, { id, name }: Person, to: string | undefined): Room {
  const renamed = (each: string | undefined) => (each === name ? to : each);
  const inList = <Line extends { id: number }>(lines: Line[]) =>
    lines.flatMap((line) => (line.id !== id ? line : to === undefined ? [] : { ...line, name: to }));
  const next: Room = {
    ...room,
    seats: inList(room.seats),
    former: room.former && inList(room.former),
    lastLeaver: renamed(room.lastLeaver),
  };
  if (isGuessing(next)) {
    const { lastBy, notice } = next.round;
    const named = notice?.kind === 'timeUp' && notice.name === name;
    return withRound(next, { lastBy: renamed(lastBy), notice: named ? undefined : notice });
  }
  if (!isOver(next)) return next;
  const { lastBy, results, standings } = next.round;
  return withRound(next, {
    lastBy: renamed(lastBy),
    results: inList(results),
    standings: standings && { ...standings, lines: inList(standings.lines) },
  });
}

/** Names that were typed give way too, as one of them may be why the host asked. */
export function withNamesDealt(room: Room): Room {
  const guests = peopleOf(room).filter(({ id, computer }) => id !== CREATOR && !computer);
  return guests.reduce((next, guest) => withRenamed(next, guest, dealtName(guest.id)), room);
}
