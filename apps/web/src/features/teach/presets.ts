import { LIMITS } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { type Setup, setups } from '../settings/setups.ts';

/** A list up to this size is played through. A longer one would outlast the lesson. */
const WHOLE_LIST = 20;
const USUAL_ROUNDS = 10;

/** Deals from all of a list. What was remembered for another list may leave nothing to deal from this one. */
export const dealingFrom = (list: string): Partial<Setup> => ({
  list,
  judge: 'file',
  length: 'any',
  language: null,
  difficulty: 'any',
});

/** The teacher's usual class, as a race on this list that ends on a podium. */
export function raceOn({ id, size }: Pick<ListSummary, 'id' | 'size'>): Setup {
  const usual = setups.class.get();
  return {
    ...usual,
    ...dealingFrom(id),
    role: 'spectator',
    race: true,
    voting: false,
    suspects: LIMITS.racers,
    // A clock that was set for a vote is too short for a whole word.
    clock: usual.race ? usual.clock : 0,
    watchers: usual.race ? usual.watchers : 'untilLocked',
    rounds: size <= WHOLE_LIST ? size : Math.min(size, usual.rounds || USUAL_ROUNDS),
  };
}

/** The list on the teacher's own screen, under the picture that their classes see. */
export const oneScreenOn = (list: string): Setup => ({
  ...setups.screen.get(),
  ...dealingFrom(list),
  role: 'suspect',
  picture: setups.class.get().picture,
});
