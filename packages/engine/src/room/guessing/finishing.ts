import { unwrap } from '../../common/result.ts';
import { play } from '../../round/moves.ts';
import { type Round, standingOf } from '../../round/round.ts';
import { replay, shorthandOf } from '../../round/shorthand.ts';
import type { GuessingRound } from '../../stored/round.ts';
import type { Seat } from '../../stored/seat.ts';
import { type GuessingRoom, playOf, withRound } from '../state/phases.ts';

// A racer who is out of misses may finish the word while the others race on. Those letters are kept apart from
// their board, so that no result, report or review has them.

/** A lost board as it has gone on since, with no limit to its misses. Nothing, for any other board. */
export function finishingOf(round: GuessingRound, seat: number): Round | undefined {
  const tried = round.boards?.[seat];
  if (!tried || standingOf(playOf(round, seat)).status !== 'lost') return undefined;
  return replay({ ...round.play, misses: Infinity }, [...tried, ...(round.afterLoss?.[seat] ?? [])]);
}

export function mayFinish({ round }: GuessingRoom, { id }: Seat): boolean {
  const finishing = finishingOf(round, id);
  return finishing !== undefined && standingOf(finishing).status === 'guessing';
}

export function finishWord(room: GuessingRoom, { id }: Seat, letter: string): GuessingRoom {
  const { round } = room;
  const { moves } = unwrap(play(finishingOf(round, id) ?? playOf(round, id), { kind: 'letter', letter }));
  const tried = [...(round.afterLoss?.[id] ?? []), ...moves.slice(-1).map(shorthandOf)];
  return withRound(room, { afterLoss: { ...round.afterLoss, [id]: tried } });
}
