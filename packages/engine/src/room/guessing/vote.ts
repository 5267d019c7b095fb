import { answerOf } from '../../letters/spelling.ts';
import { type Attempt, alphabetFor } from '../../round/round.ts';
import type { Room } from '../../stored/room.ts';
import type { GuessingRound } from '../../stored/round.ts';
import type { Seat } from '../../stored/seat.ts';
import { type GuessingRoom, withNotice, withRound } from '../state/phases.ts';
import { isPresent, playing, seatOf } from '../state/seats.ts';
import type { World } from '../state/world.ts';
import type { Guessing } from './guessing.ts';
import { admitLatecomers, attentive, hasCompany, makeMove, withFreshClock } from './shared-board.ts';

interface Option {
  attempt: Attempt;
  voters: number[];
}

/** The votes by what they are for, in the order first voted for. */
export function tally({ play, votes = [] }: GuessingRound): Option[] {
  const options = new Map<string, Option>();
  for (const { seat, attempt } of votes) {
    const key =
      attempt.kind === 'solve' ? answerOf(attempt.phrase, alphabetFor(play)) : JSON.stringify(attempt);
    const option = options.get(key) ?? { attempt, voters: [] };
    options.set(key, { ...option, voters: [...option.voters, seat] });
  }
  return [...options.values()];
}

const hasVoted = ({ round }: GuessingRoom, { id }: Seat) => round.votes?.some(({ seat }) => seat === id);

function awaited(room: GuessingRoom): Seat[] {
  return attentive(room).filter((seat) => !isPresent(seat) || !hasVoted(room, seat));
}

/** Plays what won the vote. If nothing did, the vote starts over at no cost. */
export async function closeVote(room: GuessingRoom, world: World): Promise<Room> {
  const electorate = playing(room).filter(
    (seat) => (isPresent(seat) && !seat.idle) || hasVoted(room, seat),
  ).length;
  const options = tally(room.round).sort((a, b) => b.voters.length - a.voters.length);
  // A whole phrase or a hint needs more than half of the suspects; a letter needs only the most votes.
  const winner = options.find(
    ({ attempt, voters }) => attempt.kind === 'letter' || voters.length * 2 > electorate,
  );
  const needed = winner?.voters.length ?? 0;
  const dropped = options.find(
    (option) => option !== winner && option.attempt.kind !== 'letter' && option.voters.length >= needed,
  );
  let closed = withRound(room, { votes: undefined, notice: undefined });
  if (options.length === 0) closed = withNotice(closed, { kind: 'timeUp' });
  else if (dropped && dropped.attempt.kind !== 'letter') {
    closed = withNotice(closed, { kind: 'voteDropped', attempt: dropped.attempt.kind });
  }
  if (!winner) return withFreshClock(closed);
  return makeMove(withRound(closed, { lastBy: undefined }), winner.attempt, winner.voters, world);
}

function dropVotesOfLeavers(room: GuessingRoom): GuessingRoom {
  const { votes } = room.round;
  const kept = votes?.filter(({ seat }) => seatOf(room, seat)?.role === 'suspect');
  return kept?.length === votes?.length ? room : withRound(room, { votes: kept });
}

/** Each guess is a vote, which can be changed until everyone present has voted. */
export const vote: Guessing = {
  sharesBoard: true,
  objection: () => undefined,
  awaited,
  async attempt(room, seat, attempt) {
    const votes = room.round.votes ?? [];
    const earlier = votes.find((each) => each.seat === seat.id);
    // Voting the same way again must not lose the place that breaks a tie.
    if (JSON.stringify(earlier?.attempt) === JSON.stringify(attempt)) return room;
    return withRound(room, {
      votes: [...votes.filter((each) => each !== earlier), { seat: seat.id, attempt }],
    });
  },
  settle(room, world) {
    const next = dropVotesOfLeavers(admitLatecomers(room));
    return next.round.votes?.length && awaited(next).length === 0 ? closeVote(next, world) : next;
  },
  isTimed: hasCompany,
  timeUp: closeVote,
};
