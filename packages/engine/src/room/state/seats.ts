import { updated } from '../../common/updated.ts';
import type { Room } from '../../stored/room.ts';
import type { Person, Score, Seat } from '../../stored/seat.ts';

/** The id of the first seat, which is never removed. */
export const CREATOR = 1;

/** In place of the host's id, in a room that has none. */
export const NO_HOST = 0;

/** How many of those who left, and of those who were removed, a room keeps in mind. */
export const MOST_REMEMBERED = 200;

export const NO_SCORE: Score = { wins: 0, losses: 0, points: 0 };

export function seatOf(room: Room, id: number | undefined): Seat | undefined {
  return room.seats.find((seat) => seat.id === id);
}

export function judgeOf(room: Room): Seat | undefined {
  return room.seats.find((seat) => seat.role === 'judge');
}

export function humanSuspects(room: Room): Seat[] {
  return room.seats.filter((seat) => seat.role === 'suspect' && !seat.computer);
}

/** The suspects of this round. */
export function playing(room: Room): Seat[] {
  return room.seats.filter((seat) => seat.role === 'suspect' && !seat.waiting);
}

/** Those with a seat, and those who may come back to one. */
export function peopleOf(room: Room): Person[] {
  return [...room.seats, ...(room.former ?? [])];
}

/** Nothing, for someone who was removed. */
export function nameOf(room: Room, id: number | undefined): string | undefined {
  return (seatOf(room, id) ?? room.former?.find((person) => person.id === id))?.name;
}

/** Lines about people, each with its name as it is now, and without those who were removed. */
export function withNames<Line extends { id: number }>(room: Room, lines: Line[]): [Line, string][] {
  const named: [Line, string][] = [];
  for (const line of lines) {
    const name = nameOf(room, line.id);
    if (name !== undefined) named.push([line, name]);
  }
  return named;
}

export function isPresent(seat: Seat): boolean {
  return seat.presence === 'here' || seat.presence === 'dropped';
}

export function isGone(seat: Seat | undefined): boolean {
  return !seat || seat.presence === 'gone' || seat.hasLeft === true;
}

/** Has seen this round, and may still come back to it. */
export const isInRound = (seat: Seat) => !seat.unseen && !isGone(seat);

export const hasPlayed = ({ wins, losses, points }: Score) => wins + losses + points > 0;

/** The people who no longer play, though they may have before. */
export function departed({ seats, former = [] }: Room): Person[] {
  return [...seats.filter(({ role }) => role === 'spectator'), ...former.filter(({ computer }) => !computer)];
}

/** The players, but for a duel's visitors who are gone. */
export function regulars({ seats, pair }: Room): Seat[] {
  return seats.filter(
    (seat) => seat.role !== 'spectator' && (!pair || pair.includes(seat.id) || !isGone(seat)),
  );
}

/** The seat that follows an id, round the table, passing over absent players unless all are absent. */
export function seatAfter(seats: Seat[], id: number): Seat | undefined {
  const present = seats.filter(isPresent);
  const among = present.length > 0 ? present : seats;
  return among.find((seat) => seat.id > id) ?? among[0];
}

function eachChanged<P extends Person>(
  people: P[],
  change: (person: P) => Partial<P> | false | undefined,
): P[] {
  return people.map((person) => {
    const difference = change(person);
    return difference ? updated(person, difference) : person;
  });
}

/** Changes some seats, and leaves the rest as they are. */
export function withSeats<R extends Room>(room: R, change: (seat: Seat) => Partial<Seat> | false): R {
  return updated<Room>(room, { seats: eachChanged(room.seats, change) }) as R;
}

export function withSeat<R extends Room>(room: R, id: number, change: Partial<Seat>): R {
  return withSeats(room, (seat) => seat.id === id && change);
}

/** For a new phrase, which only those who are connected see. */
export function withAbsentUnseen(room: Room): Room {
  return withSeats(room, ({ presence }) => presence !== 'here' && { unseen: true });
}

export function withNobodyWaiting<R extends Room>(room: R): R {
  return withSeats(room, ({ waiting }) => waiting === true && { waiting: undefined });
}

/** Takes away a seat, and keeps who had it. */
export function withoutSeat(
  room: Room,
  { id, name, tokenHash, wins, losses, points, team, computer }: Seat,
): Room {
  const former = [...(room.former ?? []), { id, name, tokenHash, wins, losses, points, team, computer }];
  // Coming and going must not push out those who have a score.
  if (former.length > MOST_REMEMBERED)
    former.splice(
      Math.max(
        0,
        former.findIndex((each) => !hasPlayed(each)),
      ),
      1,
    );
  return {
    ...room,
    seats: room.seats.filter((seat) => seat.id !== id),
    former,
  };
}

export function withoutComputer(room: Room): Room {
  return room.seats.filter((seat) => seat.computer).reduce(withoutSeat, room);
}

/** Changes people, also those who have left. */
export function withPeople<R extends Room>(
  room: R,
  change: (person: Person) => Partial<Person> | undefined,
): R {
  const seats = eachChanged<Seat>(room.seats, change);
  return updated<Room>(room, { seats, former: room.former && eachChanged(room.former, change) }) as R;
}

/** The creator is host whenever they are there, so they need not be connected to count as one. */
export function isHostOrCreator(room: Room, seat: Seat | undefined): boolean {
  return room.host !== NO_HOST && (seat?.id === room.host || seat?.id === CREATOR);
}
