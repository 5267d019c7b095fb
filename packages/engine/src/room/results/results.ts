import type { Room } from '../../stored/room.ts';
import type { Outcome, PlayerResult } from '../../stored/round.ts';
import type { Person, SeatRole } from '../../stored/seat.ts';
import { modeOf } from '../modes/modes.ts';
import { type GuessingRoom, type OverRoom, withRound } from '../state/phases.ts';
import { peopleOf, withPeople } from '../state/seats.ts';

/** How a way of guessing says that a round has ended. */
export interface Ending {
  status: Outcome;
  /** The suspects whom it counts for. */
  suspects: { person: Person; outcome: Outcome }[];
  /** Absent where the judge had nobody to beat, and so has no result. */
  judgePoints?: number;
}

/** Credits a move to those who made it. Points go on their score at once. */
export function withContribution(
  room: GuessingRoom,
  movers: number[],
  { points, misses }: { points: number; misses: number },
): GuessingRoom {
  const contributions = { ...room.round.contributions };
  for (const id of movers) {
    const before = contributions[id] ?? { points: 0, misses: 0 };
    contributions[id] = { points: before.points + points, misses: before.misses + misses };
  }
  const credited = withRound(room, { contributions });
  if (points <= 0) return credited;
  return withPeople(credited, (person) =>
    movers.includes(person.id) ? { points: person.points + points } : undefined,
  );
}

/** Takes back the points of a round that is given up. */
export function withoutContributions(room: GuessingRoom): Room {
  const { contributions } = room.round;
  return withPeople(room, ({ id, points }) => ({ points: points - (contributions[id]?.points ?? 0) }));
}

function resultOf({ id, computer }: Person, role: SeatRole, outcome: Outcome, points: number): PlayerResult {
  return { id, role, outcome, points, computer: computer && true };
}

/** Writes down who played, who won and the points. Nothing works that out again later. */
export function finishRound(room: GuessingRoom, { status, suspects, judgePoints }: Ending): OverRoom {
  const {
    contributions,
    substitutes,
    solvers,
    afterLoss,
    triedWhole,
    votes,
    notice,
    deadline,
    computerAt,
    hostWait,
    status: _,
    ...dealt
  } = room.round;
  const { setBy } = dealt;
  const judge = modeOf(room).judgeCompetes(room.settings) && peopleOf(room).find(({ id }) => id === setBy);
  const judged =
    judge && judgePoints !== undefined
      ? [resultOf(judge, 'judge', status === 'won' ? 'lost' : 'won', judgePoints)]
      : [];
  const guessed = suspects.map(({ person, outcome }) =>
    resultOf(person, 'suspect', outcome, contributions[person.id]?.points ?? 0),
  );
  const results = [...judged, ...guessed];
  const byId = new Map(results.map((result) => [result.id, result]));
  const scored = withPeople(room, ({ id, wins, losses, points }) => {
    const result = byId.get(id);
    if (!result) return undefined;
    const counted = result.outcome === 'won' ? { wins: wins + 1 } : { losses: losses + 1 };
    return { points: points + (result.role === 'judge' ? result.points : 0), ...counted };
  });
  return { ...scored, round: { status, results, ...dealt } };
}
