import { unwrap } from '../../common/result.ts';
import { playThought } from '../../round/dodging.ts';
import { play } from '../../round/moves.ts';
import { type Attempt, blanksOf, type Round, standingOf } from '../../round/round.ts';
import type { Room } from '../../stored/room.ts';
import type { Outcome } from '../../stored/round.ts';
import type { Person, Seat } from '../../stored/seat.ts';
import { finishRound, withContribution } from '../results/results.ts';
import { type GuessingRoom, withRound } from '../state/phases.ts';
import { isGone, isInRound, isPresent, peopleOf, playing, withSeat } from '../state/seats.ts';
import type { World } from '../state/world.ts';

// What turns and votes have in common: one board, and one result for all its suspects.

async function answer({ round }: GuessingRoom, attempt: Attempt, world: World): Promise<Round> {
  const { dodger, list } = round;
  if (!dodger || !list) return unwrap(play(round.play, attempt));
  // An honest mystery judge asks too, so that its pace does not give it away.
  const thought = await world.dodge({ round: round.play, attempt, list, cunning: dodger.cunning });
  return unwrap(playThought(round.play, attempt, thought, dodger.dodges));
}

/** A win is for all who are in the round. A loss follows whoever left after a miss, but spares the cut off and a substitute. */
function countsFor(room: GuessingRoom, outcome: Outcome, movers: number[]): Person[] {
  const { contributions, substitutes = [] } = room.round;
  const suspects: Person[] = playing(room);
  const isThere = (seat: Seat) => isInRound(seat) && (outcome === 'won' || isPresent(seat));
  const there: Person[] = playing(room).filter((seat) => isThere(seat) || movers.includes(seat.id));
  if (outcome === 'won') return there;
  const leftAfterMiss = (person: Person) => !suspects.includes(person) && contributions[person.id]?.misses;
  return peopleOf(room).filter(
    (person) => (there.includes(person) || leftAfterMiss(person)) && !substitutes.includes(person.id),
  );
}

export function withFreshClock(room: GuessingRoom): GuessingRoom {
  if (room.round.deadline === undefined && room.round.computerAt === undefined) return room;
  return withRound(room, { deadline: undefined, computerAt: undefined });
}

/** Plays an attempt for those who made it: a point for each blank that it opens, and none for a hint. */
export async function makeMove(
  room: GuessingRoom,
  attempt: Attempt,
  movers: number[],
  world: World,
): Promise<Room> {
  const before = standingOf(room.round.play);
  const played = await answer(room, attempt, world);
  const { status, board, misses } = standingOf(played);
  const points = attempt.kind === 'hint' ? 0 : blanksOf(before.board) - blanksOf(board);
  const credited = withContribution(room, movers, { points, misses: misses - before.misses });
  const moved = withFreshClock(withRound(credited, { play: played }));
  if (status === 'guessing') return moved;
  const suspects = countsFor(moved, status, movers).map((person) => ({ person, outcome: status }));
  return finishRound(moved, { status, suspects, judgePoints: misses });
}

/** Lets a seat into a round that has begun. It is a substitute if it inherits the misses of others. */
export function stepIn(room: GuessingRoom, id: number): GuessingRoom {
  const { play: round, contributions, substitutes = [] } = room.round;
  const admitted = withSeat(room, id, { waiting: undefined });
  if (contributions[id] || standingOf(round).misses === 0) return admitted;
  return withRound(admitted, { substitutes: [...substitutes, id] });
}

/** Latecomers step in when everyone who began the round is gone. */
export function admitLatecomers(room: GuessingRoom): GuessingRoom {
  const waiting = room.seats.filter((seat) => seat.waiting);
  if (waiting.length === 0 || !playing(room).every(isGone)) return room;
  return waiting.map(({ id }) => id).reduce(stepIn, room);
}

/** The suspects whom a turn or a vote waits for: the idle, and then the absent, only if there is nobody else. */
export function attentive(room: GuessingRoom): Seat[] {
  const suspects = playing(room);
  const present = suspects.filter(isPresent);
  return [present.filter(({ idle }) => !idle), present].find(({ length }) => length > 0) ?? suspects;
}

/** A clock only hurries one suspect for the sake of another. */
export function hasCompany(room: GuessingRoom): boolean {
  return playing(room).filter(isPresent).length > 1;
}
