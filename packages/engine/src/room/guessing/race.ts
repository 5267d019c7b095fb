import { problem } from '../../common/refusals.ts';
import { unwrap } from '../../common/result.ts';
import { play } from '../../round/moves.ts';
import { standingOf } from '../../round/round.ts';
import { shorthandOf } from '../../round/shorthand.ts';
import type { Room } from '../../stored/room.ts';
import type { Person, Seat } from '../../stored/seat.ts';
import { finishRound, withContribution } from '../results/results.ts';
import { type GuessingRoom, playOf, withRound } from '../state/phases.ts';
import { isGone, isPresent, peopleOf, playing } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';

const POINTS = { solving: 50, allMissesLeft: 50, speed: [20, 10, 5] };

const FINISHED = problem('round_over.for_you');

const statusOf = ({ round }: GuessingRoom, { id }: Person) => standingOf(playOf(round, id)).status;

function awaited(room: GuessingRoom): Seat[] {
  const unfinished = playing(room).filter((seat) => statusOf(room, seat) === 'guessing');
  return playing(room).some(isPresent) ? unfinished.filter(isPresent) : unfinished;
}

/** It counts for everyone who is there, and for everyone who has made a move. */
export function endRace(room: GuessingRoom): Room {
  const { boards = {} } = room.round;
  const there = new Set<Person>(playing(room).filter((seat) => !isGone(seat)));
  const suspects = peopleOf(room)
    .filter((person) => there.has(person) || boards[person.id])
    .map((person) => ({ person, outcome: statusOf(room, person) === 'won' ? 'won' : 'lost' }) as const);
  const status = suspects.some(({ outcome }) => outcome === 'won') ? 'won' : 'lost';
  return finishRound(withRound(room, { boards }), { status, suspects, judgePoints: 0 });
}

function withSolver(room: GuessingRoom, id: number): GuessingRoom {
  const { solvers = 0, play: rules } = room.round;
  const { missesLeft } = standingOf(playOf(room.round, id));
  const care = Math.round((POINTS.allMissesLeft * missesLeft) / rules.misses);
  const speed = room.settings.speed ? (POINTS.speed[solvers] ?? 0) : 0;
  const points = POINTS.solving + care + speed;
  return withContribution(withRound(room, { solvers: solvers + 1 }), [id], { points, misses: 0 });
}

/** Everyone guesses the same phrase at once, each on a board of their own. */
export const race: Guessing = {
  sharesBoard: false,
  objection: (room, seat) => (statusOf(room, seat) === 'guessing' ? undefined : FINISHED),
  awaited,
  async attempt(room, seat, attempt) {
    const { boards } = room.round;
    const move = unwrap(play(playOf(room.round, seat.id), attempt)).moves.slice(-1);
    const tried = [...(boards?.[seat.id] ?? []), ...move.map(shorthandOf)];
    const moved = withRound(room, { boards: { ...boards, [seat.id]: tried } });
    return statusOf(moved, seat) === 'won' ? withSolver(moved, seat.id) : moved;
  },
  settle: (room) => (playing(room).length > 0 && awaited(room).length === 0 ? endRace(room) : room),
  // The clock is the whole round's. It does not start for a host who is still alone, and never starts over.
  isTimed: (room) =>
    room.round.deadline !== undefined || (room.seats.length > 1 && playing(room).some(isPresent)),
  timeUp: endRace,
};
