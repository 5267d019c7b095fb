import { judgingOf } from '../../round/judging.ts';
import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { ActionType } from '../state/command.ts';
import { dealtRound, isBeforeFirstPhrase } from '../state/phases.ts';
import {
  CREATOR,
  humanSuspects,
  isGone,
  judgeOf,
  regulars,
  seatAfter,
  seatOf,
  withSeat,
} from '../state/seats.ts';
import type { Mode } from './mode.ts';

/** When the server takes over as judge, the human one joins the suspects. */
function judgeJoinsSuspects(room: Room): Room {
  const judge = judgeOf(room);
  if (!judge || judgingOf(room.settings).hasSeat) return room;
  const reseated = withSeat(room, judge.id, { role: 'suspect' });
  const suspects = Math.max(room.settings.suspects, humanSuspects(reseated).length);
  return { ...reseated, settings: { ...room.settings, suspects } };
}

function hasTwoPeople(room: Room): boolean {
  const players = regulars(room);
  return (
    players.length === 2 &&
    players.some(({ role }) => role === 'judge') &&
    !players.some(({ computer }) => computer)
  );
}

/** A duel whose visitors have gone is a duel again. */
const isPairAlone = (room: Room) =>
  room.pair !== undefined && hasTwoPeople(room) && regulars(room).every(({ id }) => room.pair?.includes(id));

function passJudgeRole(room: Room, toAbsent: boolean): Room {
  if (!judgingOf(room.settings).hasSeat || !room.settings.swap) return room;
  const judge = judgeOf(room);
  const suspects = humanSuspects(room).filter((seat) =>
    toAbsent ? regulars(room).includes(seat) : !isGone(seat),
  );
  // With the judge's seat empty, a lone suspect who took it would have nobody to play.
  if (!judge && suspects.length < 2) return room;
  const heir = seatAfter(suspects, judge?.id ?? dealtRound(room)?.setBy ?? 0);
  if (!heir) return room;
  return withSeat(judge ? withSeat(room, judge.id, { role: 'suspect' }) : room, heir.id, { role: 'judge' });
}

const HOSTING: readonly ActionType[] = ['settings', 'lock', 'skip', 'closeVote', 'endRound'];

/** Nobody is offered ways to change the room behind a creator who is sending its link. */
function hiddenWhileInviting({ inviting, round }: Room): ActionType[] {
  if (!inviting) return [];
  return [...HOSTING, 'remove', 'seatComputer', ...(round.overdue ? [] : (['deal'] as const))];
}

/** Several suspects, led by their host. Every other mode is told by how it differs from this one. */
export const party: Mode = {
  name: 'party',
  traits: { takesGuests: true, followsHost: true, ranked: true },
  isLesson: ({ race }) => race,
  confidential: false,
  keeping: (room) => (isPairAlone(room) ? 'duel' : 'room'),
  takesWatchers: ({ settings: { watchers }, locked }) =>
    watchers === 'anyone' || (watchers === 'untilLocked' && !locked),
  hostPassesOn: true,
  isUnhurried: isPairAlone,
  hurriesHost: true,
  waitsForInviter: true,
  judgeCompetes: () => true,
  // The creator keeps a place as a spectator, to be host again on return.
  afterCreatorLeaves: (room, { id }) =>
    withSeat(room, id, { role: 'spectator', hasLeft: true, waiting: undefined }),
  afterSettingsChange: judgeJoinsSuspects,

  isGathering: (room) => room.settings.lobby && isBeforeFirstPhrase(room),
  passJudgeRole: (room) => passJudgeRole(room, isPairAlone(room)),
  beforeChoosing: (room) => room,
  afterDealing: (room) => room,
  chose: ({ round }, { id }) => round.setBy === id,

  leads: (room, { id, role }) =>
    room.host === id || (role !== 'spectator' && (isGone(seatOf(room, room.host)) || isPairAlone(room))),
  refusesNext: () => undefined,
  refuses: {},
  hides: hiddenWhileInviting,
  rulesChange: true,
};

/** How long the other player of a duel is away before ways to go on without them are offered. */
const PATIENCE = 7 * 24 * 60 * 60_000;

function hiddenInDuel(room: Room, seat: Seat, now: number): ActionType[] {
  if (room.inviting) return hiddenWhileInviting(room);
  const isWaitedFor = (other: Seat) =>
    other !== seat &&
    other.role !== 'spectator' &&
    isGone(other) &&
    now - (other.droppedAt ?? now) < PATIENCE;
  if (!room.seats.some(isWaitedFor) || !hasTwoPeople(room)) return [];
  const hostsMeanwhile = seat.id !== CREATOR && seatOf(room, CREATOR)?.role !== 'spectator';
  return hostsMeanwhile ? [...HOSTING, 'seatComputer'] : ['seatComputer'];
}

/** A judge and one suspect. Either starts the next round. */
export const duel: Mode = {
  ...party,
  name: 'duel',
  traits: { takesGuests: true },
  isUnhurried: hasTwoPeople,
  hides: hiddenInDuel,
  hurriesHost: false,
  keeping: (room) => (hasTwoPeople(room) ? 'duel' : 'room'),
  passJudgeRole: (room) => passJudgeRole(room, hasTwoPeople(room)),
  leads: (room, { id, role }) => room.host === id || role !== 'spectator',
};

/** One suspect against the server. */
export const solo: Mode = {
  ...duel,
  name: 'solo',
  traits: { takesGuests: true, solo: true },
  waitsForInviter: false,
  hides: () => ['lock'],
};
