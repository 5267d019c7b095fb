import { closeVote, moveComputer, skipTurn } from './guessing.ts';
import { absenceDue } from './presence.ts';
import { CREATOR, isGone, isPresent, playing, type Room, seatOf, withRound } from './state.ts';
import { awaited } from './turns.ts';
import type { World } from './world.ts';

// The computer suspect takes about as long over a letter as a person who is enjoying it.
const COMPUTER_PACE = { least: 1_200, spread: 1_200 };

function settleHost(room: Room): Room {
  const attending = room.seats.filter((seat) => seat.presence === 'here' && !seat.left && !seat.computer);
  const current = seatOf(room, room.host);
  const passes = attending[0]?.id === CREATOR || (isGone(current) && !room.settings.classroom);
  const host = (passes ? attending[0] : undefined)?.id ?? current?.id ?? CREATOR;
  return host === room.host ? room : { ...room, host };
}

/** Latecomers step in when everyone who began the round is gone. */
function admitLatecomers(room: Room): Room {
  if (!room.seats.some((seat) => seat.waiting) || !playing(room).every(isGone)) return room;
  return { ...room, seats: room.seats.map((seat) => ({ ...seat, waiting: undefined })) };
}

function settleTurn(room: Room): Room {
  const suspects = playing(room);
  const current = suspects.find(({ id }) => id === room.turn);
  const stays = current ? isPresent(current) || !suspects.some(isPresent) : suspects.length === 0;
  return stays ? room : skipTurn(room);
}

function dropVotesOfLeavers(room: Room): Room {
  const { votes } = room.round;
  const kept = votes?.filter(({ seat }) => seatOf(room, seat)?.role === 'suspect');
  return kept?.length === votes?.length ? room : withRound(room, { votes: kept });
}

function settleTimers(room: Room, world: World): Room {
  const { round, settings } = room;
  const running = round.status === 'guessing';
  // A turn that runs out only passes on, so a clock needs someone to pass it to.
  const timed = running && settings.clock > 0 && playing(room).filter(isPresent).length > 1;
  const deadline = timed ? (round.deadline ?? world.now() + settings.clock * 1000) : undefined;
  const computerAt = awaited(room).some((seat) => seat.computer)
    ? (round.computerAt ??
      world.now() + COMPUTER_PACE.least + Math.floor(world.random() * COMPUTER_PACE.spread))
    : undefined;
  const same = deadline === round.deadline && computerAt === round.computerAt;
  return same ? room : withRound(room, { deadline, computerAt });
}

/** Draws the consequences of any change: who hosts, whose turn it is, a vote that is complete, the timers. */
export async function settle(room: Room, world: World): Promise<Room> {
  let next = settleHost(room);
  if (next.round.status === 'guessing') {
    next = admitLatecomers(next);
    next = next.settings.voting ? dropVotesOfLeavers(next) : settleTurn(next);
    if (next.round.votes?.length && awaited(next).length === 0) next = await closeVote(next, world);
  }
  return settleTimers(next, world);
}

/** Does what has fallen due. */
export async function fireTimers(room: Room, world: World): Promise<Room> {
  const { deadline = Infinity, computerAt = Infinity } = room.round;
  const computer = room.seats.find((seat) => seat.computer);
  if (computer && computerAt <= world.now()) return moveComputer(room, computer, world);
  if (deadline > world.now()) return room;
  return room.settings.voting ? closeVote(room, world) : skipTurn(room);
}

/** When the room next needs attention without anyone doing anything. */
export function wakeAt({ round, seats }: Room): number | undefined {
  const times = [round.deadline, round.computerAt, ...seats.map(absenceDue)].filter(
    (time) => time !== undefined,
  );
  return times.length > 0 ? Math.min(...times) : undefined;
}
