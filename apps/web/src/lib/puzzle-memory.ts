import type { Store } from '@hangman/client';
import { forgetAnnouncements } from './announce.ts';
import type { Score } from './puzzle-scores.ts';
import type { SavedTry } from './storage/items.ts';
import { stored } from './storage.ts';

export const dailies = stored('dailies');
export const accepted = stored('accepted');
export const forgotten = stored('forgotten-challenges');
export const ownChallenges = stored('challenges');

const MOST_KEPT = 1000;

export function forget<T extends { id: string }>(store: Store<T[]>, id: string) {
  store.set(store.get().filter((each) => each.id !== id));
}

/** Puts it first, in place of any with the same id. */
export function keep<T extends { id: string }>(store: Store<T[]>, item: T) {
  store.set([item, ...store.get().filter(({ id }) => id !== item.id)].slice(0, MOST_KEPT));
}

/** The score outlasts the room, which the server deletes after a week. */
export function keepScore<T extends SavedTry>(store: Store<T[]>, code: string, score: Score) {
  const attempt = store.get().find((each) => each.code === code);
  if (attempt && !attempt.score) keep(store, { ...attempt, score });
}

/** Readies the setter's device for another guest. What was last announced may have the phrase in it. */
export function clearForNextPlayer(id: string) {
  forgetAnnouncements();
  forget(accepted, id);
}
