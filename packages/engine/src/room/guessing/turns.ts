import { problem } from '../../common/refusals.ts';
import { updated } from '../../common/updated.ts';
import { type GuessingRoom, withNotice, withRound } from '../state/phases.ts';
import { playing, seatAfter } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';
import { admitLatecomers, attentive, hasCompany, makeMove, withFreshClock } from './shared-board.ts';

const NOT_YOUR_TURN = problem('not_your_turn');

function passTurn(room: GuessingRoom): GuessingRoom {
  const guesser = seatAfter(attentive(room), room.guesser)?.id ?? room.guesser;
  return withFreshClock(guesser === room.guesser ? room : updated(room, { guesser }));
}

function passOverAbsent(room: GuessingRoom): GuessingRoom {
  const suspects = attentive(room);
  return suspects.length === 0 || suspects.some(({ id }) => id === room.guesser) ? room : passTurn(room);
}

/** One suspect after another, in the order of arrival. */
export const turns: Guessing = {
  sharesBoard: true,
  // Someone who is being passed over comes back in with a guess, which takes nobody's turn.
  objection: (room, seat) => (room.guesser === seat.id || seat.idle ? undefined : NOT_YOUR_TURN),
  awaited: (room) => playing(room).filter(({ id }) => id === room.guesser),
  attempt(room, { id }, attempt, world) {
    const noted = withRound(room, { lastBy: id, notice: undefined });
    return makeMove(room.guesser === id ? passTurn(noted) : noted, attempt, [id], world);
  },
  settle: (room) => passOverAbsent(admitLatecomers(room)),
  isTimed: hasCompany,
  timeUp: (room) => passTurn(withNotice(room, { kind: 'timeUp', player: room.guesser })),
};
