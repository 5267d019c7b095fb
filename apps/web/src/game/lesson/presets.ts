import { LIMITS } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { type Setup, setupOf, WHOLE_LIST } from '../setup/setups.ts';

/** A list up to this size is played through. A longer one would outlast the lesson. */
const PLAYED_THROUGH = 20;
const USUAL_ROUNDS = 10;

export const dealingFrom = (list: string): Partial<Setup> => ({ ...WHOLE_LIST, list, judge: 'file' });

/** The teacher's usual class, as a race on this list that ends on a podium. */
export function raceOn({ id, size }: Pick<ListSummary, 'id' | 'size'>): Partial<Setup> {
  const usual = setupOf('class');
  return {
    ...dealingFrom(id),
    role: 'spectator',
    race: true,
    voting: false,
    suspects: LIMITS.racers,
    // A clock that was set for a vote is too short for a whole word.
    clock: usual.race ? usual.clock : 0,
    watchers: usual.race ? usual.watchers : 'untilLocked',
    rounds: size <= PLAYED_THROUGH ? size : Math.min(size, usual.rounds || USUAL_ROUNDS),
  };
}

/** The teacher's own screen, under the picture that their classes see. With no list, they type the phrases. */
export const oneScreenOn = (list?: string): Partial<Setup> => ({
  ...(list ? { ...dealingFrom(list), role: 'suspect' } : { role: 'judge', judge: 'human' }),
  picture: setupOf('class').picture,
});
