import type { Action, SeatRole, View } from '@hangman/engine';

const PHRASE = 'Jackdaws love big sphinxes';
const MOVES_BEFORE_SOLVING = 12;

export const SETTINGS = { misses: 25 };

/** How far a room has come. Each command is one step. */
export interface Progress {
  round: number;
  step: number;
}

export interface Turn {
  by: SeatRole;
  action: Action;
  /** Where the room stands once this is applied exactly once. */
  leadsTo: Progress;
}

export function progressOf({ round }: View): Progress {
  return { round: round.number, step: round.status === 'choosing' ? 0 : 1 + (round.last?.number ?? 0) };
}

/** The steps by which one is ahead of the other. Across rounds that is unknown, and counts as one. */
export function lead(one: Progress, other: Progress): number {
  return Math.sign(one.round - other.round) || one.step - other.step;
}

/** Mostly hints and forgiven misses: unlike a letter, the rules would let those be played twice. */
export function turnAfter(view: View): Turn {
  const { round, step } = progressOf(view);
  const { status, keyboard, hits, wrong, turn } = view.round;
  const play = (by: SeatRole, action: Action) => ({ by, action, leadsTo: { round, step: step + 1 } });
  if (status === 'choosing') return play('judge', { type: 'setPhrase', phrase: PHRASE });
  if (status !== 'guessing')
    return { ...play('judge', { type: 'next' }), leadsTo: { round: round + 1, step: 0 } };
  if (step > MOVES_BEFORE_SOLVING) return play('suspect', { type: 'solve', phrase: PHRASE });
  if (turn > 2) return play('judge', { type: 'forgive' });
  if (step % 3 !== 0) return play('suspect', { type: 'hint' });
  const letter = [...keyboard].find((key) => !hits.includes(key) && !wrong.includes(key)) ?? '';
  return play('suspect', { type: 'guess', letter });
}
