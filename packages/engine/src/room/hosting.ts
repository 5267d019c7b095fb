import type { Room } from '../stored/room.ts';
import { modeOf } from './modes/modes.ts';
import { freeSeats } from './seating.ts';
import { isChoosing } from './state/phases.ts';
import { CREATOR, isGone, isPresent, NO_HOST, seatOf } from './state/seats.ts';

// Who runs a room while its host is away.

/** How long a creator who is sending the link is waited for. */
const INVITING_TIME = 5 * 60_000;

/** When the room stops waiting for a creator who is sending the link. */
export function inviterDue(room: Room): number | undefined {
  const droppedAt = room.inviting && seatOf(room, CREATOR)?.droppedAt;
  return droppedAt === undefined ? undefined : droppedAt + INVITING_TIME;
}

/** The wait begins when the creator is away before the first phrase with a seat to fill, or as a guest `arrives` in the first round. */
export function settleInviting(room: Room, now: number, arrives = false): Room {
  const creator = seatOf(room, CREATOR);
  const mayWait =
    modeOf(room).waitsForInviter &&
    room.round.number === 1 &&
    creator?.droppedAt !== undefined &&
    !isPresent(creator) &&
    !creator.hasLeft &&
    now < creator.droppedAt + INVITING_TIME;
  const inviting =
    (mayWait && (room.inviting || arrives || (isChoosing(room) && freeSeats(room).length > 0))) || undefined;
  return inviting === room.inviting ? room : { ...room, inviting };
}

export function settleHost(room: Room): Room {
  if (room.host === NO_HOST) return room;
  const first = room.seats.find((seat) => seat.presence === 'here' && !seat.hasLeft && !seat.computer);
  const current = seatOf(room, room.host);
  const passes = first?.id === CREATOR || (isGone(current) && modeOf(room).hostPassesOn);
  const host = (passes ? first : undefined)?.id ?? current?.id ?? CREATOR;
  return host === room.host ? room : { ...room, host };
}
