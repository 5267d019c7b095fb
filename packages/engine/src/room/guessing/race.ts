import { problem } from '../../common/refusals.ts';
import { unwrap } from '../../common/result.ts';
import { play } from '../../round/moves.ts';
import { standingOf } from '../../round/round.ts';
import { shorthandOf } from '../../round/shorthand.ts';
import type { Room } from '../../stored/room.ts';
import type { Person, Seat } from '../../stored/seat.ts';
import { finishRound, withContribution } from '../results/results.ts';
import { type GuessingRoom, playOf, withRound } from '../state/phases.ts';
import { isInRound, isPresent, peopleOf, playing, seatOf } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';

const POINTS = { solving: 50, allMissesLeft: 50, speed: [20, 10, 5] };

const FINISHED = problem('round_over.for_you');

const statusOf = ({ round }: GuessingRoom, { id }: Person) => standingOf(playOf(round, id)).status;

/** With no finisher there to be kept waiting, it waits for anyone at all. */
function awaited(room: GuessingRoom): Seat[] {
  const racers = playing(room);
  const unfinished = racers.filter((seat) => statusOf(room, seat) === 'guessing');
  const inRound = unfinished.filter(isInRound);
  return inRound.length > 0 || racers.some((seat) => isPresent(seat) && !unfinished.includes(seat))
    ? inRound
    : unfinished;
}

/** An unfinished board is lost by someone who is there or who left it, never by someone who was cut off from it. */
function countsFor(room: GuessingRoom, person: Person): boolean {
  if (statusOf(room, person) !== 'guessing') return true;
  const seat = seatOf(room, person.id);
  return seat?.role === 'suspect' ? seat.presence === 'here' : room.round.boards?.[person.id] !== undefined;
}

export function endRace(room: GuessingRoom): Room {
  const { boards = {} } = room.round;
  const suspects = peopleOf(room)
    .filter((person) => countsFor(room, person))
    .map((person) => ({ person, outcome: statusOf(room, person) === 'won' ? 'won' : 'lost' }) as const);
  const status = suspects.some(({ outcome }) => outcome === 'won') ? 'won' : 'lost';
  const judgePoints = suspects.length > 0 ? 0 : undefined;
  return finishRound(withRound(room, { boards }), { status, suspects, judgePoints });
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
