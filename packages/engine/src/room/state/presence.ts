import type { Room } from '../../stored/room.ts';
import type { Presence, Seat } from '../../stored/seat.ts';

/** How long after its last connection closed a seat reaches each stage, in milliseconds. */
export const ABSENCE = { away: 5_000, gone: 60_000 } as const;

/** What one server knows: the seats connected through it, and which servers are alive. */
export interface Attendance {
  node: string;
  seats: readonly number[];
  liveNodes: ReadonlySet<string>;
}

function presenceAfter(elapsed: number): Presence {
  if (elapsed >= ABSENCE.gone) return 'gone';
  return elapsed >= ABSENCE.away ? 'away' : 'dropped';
}

function attend(seat: Seat, { node, seats, liveNodes }: Attendance, now: number): Seat {
  if (seat.computer) return seat;
  const nodes = seat.nodes.filter((each) => (each === node ? seats.includes(seat.id) : liveNodes.has(each)));
  if (seats.includes(seat.id) && !nodes.includes(node)) nodes.push(node);
  if (nodes.length > 0) {
    if (seat.presence !== 'here')
      return {
        ...seat,
        nodes,
        presence: 'here',
        droppedAt: undefined,
        hasLeft: undefined,
        unseen: undefined,
        idle: undefined,
      };
    return nodes.join() === seat.nodes.join() ? seat : { ...seat, nodes };
  }
  const droppedAt = seat.droppedAt ?? now;
  // Servers' clocks differ by a little, and absence must not run backwards between them.
  const presence = presenceAfter(Math.max(now - droppedAt, stageBegan(seat)));
  return presence === seat.presence ? seat : { ...seat, nodes, presence, droppedAt };
}

function stageBegan({ presence }: Seat): number {
  return presence === 'away' || presence === 'gone' ? ABSENCE[presence] : 0;
}

/** The same room is returned when its record of who is connected is right. */
export function withAttendance(room: Room, attendance: Attendance, now: number): Room {
  const seats = room.seats.map((seat) => attend(seat, attendance, now));
  return seats.every((seat, index) => seat === room.seats[index]) ? room : { ...room, seats };
}

/** When a seat's absence reaches its next stage. */
export function absenceDue({ presence, droppedAt }: Seat): number | undefined {
  if (droppedAt === undefined || presence === 'gone') return undefined;
  return droppedAt + (presence === 'away' ? ABSENCE.gone : ABSENCE.away);
}
