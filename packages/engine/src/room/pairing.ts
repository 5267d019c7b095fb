import { refusal } from '../common/refusals.ts';
import { everydayListOf } from '../lists/everyday.ts';
import { standingOf } from '../round/round.ts';
import type { Forfeit, Pairing } from '../stored/pairing.ts';
import type { Room } from '../stored/room.ts';
import type { Seat } from '../stored/seat.ts';
import type { Settings } from '../stored/settings.ts';
import { withChoices } from './choices.ts';
import { nextRound, startGuessing } from './dealing.ts';
import { awaited } from './guessing/ways.ts';
import { isMatchOver } from './match.ts';
import { finishRound } from './results/results.ts';
import { addSeat } from './seating.ts';
import { dealtRound, isChoosing, isGuessing, isOver } from './state/phases.ts';
import { CREATOR, isGone, peopleOf, seatOf } from './state/seats.ts';
import type { World } from './state/world.ts';

// The course of a match between strangers: the wait, the clock, a forfeit and a rematch.

/** How long a partner has to connect, a result stays up, and a player whose connection drops is spared. */
const TIME = { arriving: 15_000, result: 15_000, reconnecting: 20_000 };

export const pairedSettings = (language: string): Partial<Settings> => ({
  list: everydayListOf(language) ?? null,
  rounds: 4,
  clock: 45,
  dealtNames: true,
});

function withPairing(room: Room, change: Pairing): Room {
  const same = (Object.keys(change) as (keyof Pairing)[]).every((key) => room.pairing?.[key] === change[key]);
  return same ? room : { ...room, pairing: { ...room.pairing, ...change } };
}

/** The newcomer judges first, which gives whoever waited a moment to look up. */
export function withPartner(room: Room, tokenHash: string, world: World): Room {
  if (!room.pairing?.open || room.seats.some((seat) => seat.tokenHash === tokenHash))
    throw refusal('no_free_seat');
  return addSeat(room, { name: '', role: 'judge', tokenHash }, world);
}

/** Sends someone who still waits to the seat that another room has for them. */
export function withMove(room: Room, movedTo: string): Room {
  if (!room.pairing?.open) throw refusal('no_free_seat');
  return withPairing(room, { movedTo });
}

/** Takes back the seat of a partner who has not come. */
export function withoutPartner(room: Room): Room {
  if (room.pairing?.since === undefined) return room;
  return { ...room, seats: room.seats.filter(({ id }) => id === CREATOR) };
}

function withClock(room: Room, stage: string, due: number): Room {
  return room.pairing?.clock?.stage === stage ? room : withPairing(room, { clock: { stage, due } });
}

const isDue = ({ pairing }: Room, now: number) => pairing?.clock !== undefined && pairing.clock.due <= now;

function settleWait(room: Room, now: number): Room {
  const [creator, partner] = room.seats;
  if (partner?.presence === 'here') return withPairing(room, { since: undefined, open: undefined });
  if (partner) {
    const timed = withClock(room, `arriving ${partner.id}`, now + TIME.arriving);
    return isDue(timed, now)
      ? settleWait(withoutPartner(room), now)
      : withPairing(timed, { open: undefined });
  }
  const open = (creator?.presence === 'here' && !creator.hasLeft && !room.pairing?.movedTo) || undefined;
  return withPairing(room, { open, clock: undefined });
}

/** Ends the match. A round that is not over goes to the other player. */
function forfeited(before: Room, forfeit: Forfeit): Room {
  const ended = withPairing(before, { forfeit, clock: undefined });
  if (isOver(ended)) return ended;
  const seat = ended.seats.find(({ id }) => id !== forfeit.player);
  const judgeId = seat?.role === 'judge' ? seat.id : forfeit.player;
  const room = isChoosing(ended)
    ? startGuessing(ended, { phrase: ended.round.choices?.[0] ?? '' }, { setBy: judgeId })
    : ended;
  if (!isGuessing(room)) return room;
  const status = judgeId === forfeit.player ? 'won' : 'lost';
  const suspects = peopleOf(room)
    .filter(({ id }) => id !== judgeId)
    .map((person) => ({ person, outcome: status }) as const);
  return finishRound(room, { status, suspects, judgePoints: standingOf(room.round.play).misses });
}

/** A connection that drops late in a turn has time to come back. */
function withTimeToReconnect(room: Room, droppedAt: number | undefined): Room {
  const clock = room.pairing?.clock;
  if (!clock || clock.spared || droppedAt === undefined) return room;
  const due = droppedAt + TIME.reconnecting;
  return due > clock.due ? withPairing(room, { clock: { ...clock, due, spared: true } }) : room;
}

async function settleMatch(before: Room, world: World): Promise<Room> {
  if (isMatchOver(before)) return withPairing(before, { clock: undefined });
  const room = isChoosing(before) && !before.round.choices ? await withChoices(before, world) : before;
  const leaver = peopleOf(room).find(({ id }) => isGone(seatOf(room, id)));
  if (leaver) return forfeited(room, { player: leaver.id, reason: 'left' });
  const now = world.now();
  const stage = `${room.round.number} ${room.round.status} ${dealtRound(room)?.play.moves.length}`;
  if (isOver(room)) {
    // Nobody can hold up the next round, whose clock then finds out who has stalled.
    const timed = withClock(room, stage, now + TIME.result);
    return isDue(timed, now) ? settleMatch(await nextRound(room, world), world) : timed;
  }
  const [mover] = awaited(room);
  const timed = withTimeToReconnect(
    withClock(room, stage, now + room.settings.clock * 1000),
    mover?.droppedAt,
  );
  if (!mover || !isDue(timed, now)) return timed;
  return forfeited(timed, { player: mover.id, reason: mover.presence === 'here' ? 'time' : 'left' });
}

export async function settlePairing(before: Room, world: World): Promise<Room> {
  if (!before.pairing) return before;
  const room = before.pairing.since === undefined ? before : settleWait(before, world.now());
  return room.pairing?.since === undefined ? settleMatch(room, world) : room;
}

/** Starts the next round, unless it is a rematch between strangers that only this one has asked for. */
export function askForNext(room: Room, { id }: Seat, world: World): Room | Promise<Room> {
  if (!room.pairing || !isMatchOver(room)) return nextRound(room, world);
  if (room.pairing.rematch === undefined) return withPairing(room, { rematch: id });
  return nextRound(withPairing(room, { rematch: undefined }), world);
}
