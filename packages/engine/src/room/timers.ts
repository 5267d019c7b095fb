import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import { awaited, guessingOf } from './guessing/ways.ts';
import { inviterDue } from './hosting.ts';
import { modeOf } from './modes/modes.ts';
import { moveComputer } from './playing.ts';
import {
  type ChoosingRoom,
  type GuessingRoom,
  isChoosing,
  isGuessing,
  isOver,
  withRound,
} from './state/phases.ts';
import { ABSENCE, absenceDue } from './state/presence.ts';
import {
  CREATOR,
  humanSuspects,
  isGone,
  isPresent,
  judgeOf,
  playing,
  seatOf,
  withSeat,
} from './state/seats.ts';
import type { World } from './state/world.ts';

// The computer suspect takes about as long over a letter as a person who is enjoying it.
const COMPUTER_PACE = { least: 1_200, spread: 1_200 };

/** How long suspects wait for a judge's phrase in a room with a clock. */
const CHOOSING_TIME = 60_000;

function timeChoosing(room: ChoosingRoom, world: World): Room {
  const { dealAt, overdue } = room.round;
  const mode = modeOf(room);
  const waitedFor = judgeOf(room) && humanSuspects(room).some((seat) => !isGone(seat));
  if (room.settings.clock > 0 && waitedFor && !mode.refuses.deal && !mode.isGathering(room)) {
    return dealAt || overdue ? room : withRound(room, { dealAt: world.now() + CHOOSING_TIME });
  }
  return dealAt || overdue ? withRound(room, { dealAt: undefined, overdue: undefined }) : room;
}

function timeGuessing(room: GuessingRoom, world: World): Room {
  const { round, settings } = room;
  const timed = settings.clock > 0 && guessingOf(room).isTimed(room);
  const deadline = timed ? (round.deadline ?? world.now() + settings.clock * 1000) : undefined;
  const computerAt = awaited(room).some((seat) => seat.computer)
    ? (round.computerAt ??
      world.now() + COMPUTER_PACE.least + Math.floor(world.random() * COMPUTER_PACE.spread))
    : undefined;
  const same = deadline === round.deadline && computerAt === round.computerAt;
  return same ? room : withRound(room, { deadline, computerAt });
}

/** How long a group waits for a host who is there, and does nothing. */
const HOST_TIME = 60_000;

function waitsForHostAlone(room: Room): boolean {
  const mode = modeOf(room);
  if (!mode.hurriesHost || room.inviting || mode.isGathering(room) || mode.isUnhurried(room)) return false;
  const others = (seat: Seat) => seat.id !== room.host && !seat.computer && isPresent(seat);
  if (isOver(room)) return room.seats.some((seat) => seat.role !== 'spectator' && others(seat));
  // A clock, where there is one, sets the pace of a round.
  if (room.settings.clock > 0 || seatOf(room, room.host)?.role === 'spectator') return false;
  const [first, second] = awaited(room);
  return first?.id === room.host && !second && playing(room).some(others);
}

function timeHost(room: Room, world: World): Room {
  const until = seatOf(room, room.host)?.idle ? 'over' : (room.round.hostWait ?? world.now() + HOST_TIME);
  const hostWait = waitsForHostAlone(room) ? until : undefined;
  return hostWait === room.round.hostWait ? room : withRound(room, { hostWait });
}

/** A turn or a vote goes on at no cost. Anything else is for the others to decide. */
function stopWaitingForHost(before: Room, world: World): Room | Promise<Room> {
  const room = withSeat(before, before.host, { idle: true });
  if (!isGuessing(room) || !guessingOf(room).sharesBoard) return withRound(room, { hostWait: 'over' });
  return guessingOf(room).timeUp(withRound(room, { hostWait: undefined }), world);
}

const hostDue = ({ round: { hostWait } }: Room) => (hostWait === 'over' ? undefined : hostWait);

/** Starts the timers that should be running, and stops the others. */
export function setTimers(before: Room, world: World): Room {
  const room = timeHost(before, world);
  if (isChoosing(room)) return timeChoosing(room, world);
  return isGuessing(room) ? timeGuessing(room, world) : room;
}

/** Does what has fallen due. */
export async function fireTimers(room: Room, world: World): Promise<Room> {
  const isDue = (time: number | undefined) => time !== undefined && time <= world.now();
  if (isDue(hostDue(room))) return stopWaitingForHost(room, world);
  if (isChoosing(room) && isDue(room.round.dealAt))
    return withRound(room, { dealAt: undefined, overdue: true });
  if (!isGuessing(room)) return room;
  const computer = room.seats.find((seat) => seat.computer);
  if (computer && isDue(room.round.computerAt)) return moveComputer(room, computer, world);
  return isDue(room.round.deadline) ? guessingOf(room).timeUp(room, world) : room;
}

function earliest(times: (number | undefined)[]): number | undefined {
  const set = times.filter((time) => time !== undefined);
  return set.length > 0 ? Math.min(...set) : undefined;
}

/** When the suspects can stop waiting for a judge who is slow or has dropped out. */
export function judgeDue(room: ChoosingRoom): number | undefined {
  const judge = judgeOf(room);
  if (!judge || room.round.overdue || modeOf(room).refuses.deal) return undefined;
  if (room.inviting && judge.id === CREATOR) return earliest([room.round.dealAt, inviterDue(room)]);
  if (isGone(judge)) return undefined;
  return earliest([
    room.round.dealAt,
    judge.droppedAt === undefined ? undefined : judge.droppedAt + ABSENCE.gone,
  ]);
}

/** When the room next needs attention without anyone doing anything. */
export function wakeAt(room: Room): number | undefined {
  const { round, seats } = room;
  const waits = [...seats.map(absenceDue), inviterDue(room), hostDue(room), room.pairing?.clock?.due];
  if (round.status === 'choosing') return earliest([round.dealAt, ...waits]);
  return earliest(round.status === 'guessing' ? [round.deadline, round.computerAt, ...waits] : waits);
}
