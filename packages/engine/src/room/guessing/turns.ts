import { problem } from '../../common/refusals.ts';
import { type GuessingRoom, withNotice, withRound } from '../state/phases.ts';
import { isPresent, playing, seatAfter } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';
import { admitLatecomers, hasCompany, makeMove, withFreshClock } from './shared-board.ts';

const NOT_YOUR_TURN = problem('not_your_turn');

function passTurn(room: GuessingRoom): GuessingRoom {
  return { ...withFreshClock(room), guesser: seatAfter(playing(room), room.guesser)?.id ?? room.guesser };
}

function passOverAbsent(room: GuessingRoom): GuessingRoom {
  const suspects = playing(room);
  const current = suspects.find(({ id }) => id === room.guesser);
  const stays = current ? isPresent(current) || !suspects.some(isPresent) : suspects.length === 0;
  return stays ? room : passTurn(room);
}

/** One suspect after another, in the order of arrival. */
export const turns: Guessing = {
  sharesBoard: true,
  objection: (room, seat) => (room.guesser === seat.id ? undefined : NOT_YOUR_TURN),
  awaited: (room) => playing(room).filter(({ id }) => id === room.guesser),
  attempt: (room, { id }, attempt, world) =>
    makeMove(passTurn(withRound(room, { lastBy: id, notice: undefined })), attempt, [id], world),
  settle: (room) => passOverAbsent(admitLatecomers(room)),
  isTimed: hasCompany,
  timeUp: (room) => passTurn(withNotice(room, { kind: 'timeUp', player: room.guesser })),
};
