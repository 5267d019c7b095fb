import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { isUnhurried, modeOf } from './modes/modes.ts';
import type { ActionType } from './state/command.ts';
import { isChoosing } from './state/phases.ts';
import { CREATOR, isGone, isPresent, seatOf } from './state/seats.ts';

// Who runs a room while its host is away.

/** How long a creator who is sending the link is waited for. */
const INVITING_TIME = 5 * 60_000;

/** How long the other player of a duel is away before ways to go on without them are offered. */
const PATIENCE = 7 * 24 * 60 * 60_000;

const HOSTING: readonly ActionType[] = ['settings', 'lock', 'skip', 'closeVote', 'endRound'];

/** When the room stops waiting for a creator who is sending the link. */
export function inviterDue(room: Room): number | undefined {
  const droppedAt = room.inviting && seatOf(room, CREATOR)?.droppedAt;
  return droppedAt === undefined ? undefined : droppedAt + INVITING_TIME;
}

/** The wait begins when the creator is away before the first phrase, or as a guest `arrives` in the first round. */
export function settleInviting(room: Room, now: number, arrives = false): Room {
  const creator = seatOf(room, CREATOR);
  const mayWait =
    modeOf(room).waitsForInviter &&
    room.host === CREATOR &&
    room.round.number === 1 &&
    creator?.droppedAt !== undefined &&
    !isPresent(creator) &&
    !creator.hasLeft &&
    now < creator.droppedAt + INVITING_TIME;
  const inviting = (mayWait && (room.inviting || arrives || isChoosing(room))) || undefined;
  return inviting === room.inviting ? room : { ...room, inviting };
}

/** Whether the host keeps the role although they are gone. */
const holdsForHost = (room: Room) =>
  room.inviting === true || (isUnhurried(room) && seatOf(room, room.host)?.role !== 'spectator');

const firstHere = ({ seats }: Room) =>
  seats.find((seat) => seat.presence === 'here' && !seat.hasLeft && !seat.computer);

export function settleHost(room: Room): Room {
  const first = firstHere(room);
  const current = seatOf(room, room.host);
  const passes =
    first?.id === CREATOR ||
    (isGone(current) && modeOf(room).hostPassesOn && !(current && holdsForHost(room)));
  const host = (passes ? first : undefined)?.id ?? current?.id ?? CREATOR;
  return host === room.host ? room : { ...room, host };
}

/** The host or, so that nobody is stuck while a host is waited for, the player who would have taken over. */
export function actingHost(room: Room): number {
  const waitedFor = isGone(seatOf(room, room.host)) && holdsForHost(room);
  return (waitedFor ? firstHere(room)?.id : undefined) ?? room.host;
}

/** The ways to go on without someone who is waited for. They are accepted, but not offered. */
export function withheldFrom(room: Room, seat: Seat, now: number): ActionType[] {
  const absent = (other: Seat) =>
    other !== seat &&
    other.role !== 'spectator' &&
    isGone(other) &&
    now - (other.droppedAt ?? now) < PATIENCE;
  if (!room.inviting && !(isUnhurried(room) && room.seats.some(absent))) return [];
  const replacing: ActionType[] = room.round.overdue ? ['seatComputer'] : ['seatComputer', 'deal'];
  return seat.id === room.host ? replacing : [...replacing, ...HOSTING];
}
