import { problem } from '../../common/refusals.ts';
import { isGone, isPresent, withSeat } from '../state/seats.ts';
import { duel } from './friends.ts';
import type { Mode } from './mode.ts';

const AMONG_STRANGERS = problem('paired');

/** Two strangers, with no host. Nothing that either types reaches anyone else. `room/pairing.ts` sets their pace. */
export const paired: Mode = {
  ...duel,
  name: 'paired',
  traits: { paired: true },
  keeping: () => 'room',
  isUnhurried: () => false,
  waitsForInviter: false,
  afterCreatorLeaves: (room, { id }) => withSeat(room, id, { hasLeft: true }),
  refusesNext({ pairing, seats }, { id }, matchIsOver) {
    if (!matchIsOver) return undefined;
    const bothThere = seats.filter((seat) => isPresent(seat) && !isGone(seat)).length === 2;
    if (pairing?.forfeit || !bothThere) return problem('no_rematch.alone');
    return pairing?.rematch === id ? problem('no_rematch.asked') : undefined;
  },
  refuses: {
    clue: AMONG_STRANGERS,
    draw: AMONG_STRANGERS,
    deal: AMONG_STRANGERS,
    ideas: AMONG_STRANGERS,
    takeBack: AMONG_STRANGERS,
    seatComputer: AMONG_STRANGERS,
  },
  hides: () => [],
};
