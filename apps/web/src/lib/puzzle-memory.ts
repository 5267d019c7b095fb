import type { Store } from '@hangman/client';
import type { Seating } from '@hangman/protocol';
import { forgetAnnouncements } from './announce.ts';
import type { Score } from './puzzle-scores.ts';
import { stored } from './storage.ts';

/** This browser's one go at a puzzle. `id` is a `dailyId` or a challenge's id. */
export interface Attempt extends Seating {
  id: string;
  score?: Score;
}

/** A challenge that was set here, or whose private link was opened here. The phrase is not kept. */
export interface OwnChallenge {
  id: string;
  key: string;
  letters: number;
  clue?: string;
  /** Whose challenge it answers. */
  to?: string;
  at: number;
}

export const dailies = stored<Attempt[]>('dailies', []);
/** `guest` is the name of someone who plays on the setter's device. */
export const accepted = stored<(Attempt & { by: string; at: number; guest?: string })[]>('accepted', []);
/** Challenges that were played here and then forgotten. Another try at one is a second try. */
export const forgotten = stored<{ id: string }[]>('forgotten-challenges', []);
export const ownChallenges = stored<OwnChallenge[]>('challenges', []);

const MOST_KEPT = 1000;

export function forget<T extends { id: string }>(store: Store<T[]>, id: string) {
  store.set(store.get().filter((each) => each.id !== id));
}

/** Puts it first, in place of any with the same id. */
export function keep<T extends { id: string }>(store: Store<T[]>, item: T) {
  store.set([item, ...store.get().filter(({ id }) => id !== item.id)].slice(0, MOST_KEPT));
}

/** The score outlasts the room, which the server deletes after a week. */
export function keepScore<T extends Attempt>(store: Store<T[]>, code: string, score: Score) {
  const attempt = store.get().find((each) => each.code === code);
  if (attempt && !attempt.score) keep(store, { ...attempt, score });
}

/** Readies the setter's device for another guest. What was last announced may have the phrase in it. */
export function clearForNextPlayer(id: string) {
  forgetAnnouncements();
  forget(accepted, id);
}
