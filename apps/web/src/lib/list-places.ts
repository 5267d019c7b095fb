import { type ListPlace, type Settings, sequenceOf } from '@hangman/engine';
import { stored } from './storage.ts';

const MOST_KEPT = 100;

const places = stored('list-places');

const nextIn = (sequence: number | undefined) =>
  places.get().find((place) => place.sequence === sequence)?.next;

/** Where a new room with these settings goes on from. */
export const placeFor = (settings: Settings) => nextIn(sequenceOf(settings));

export function keepPlace(place: ListPlace) {
  if (nextIn(place.sequence) === place.next) return;
  places.set(
    [place, ...places.get().filter(({ sequence }) => sequence !== place.sequence)].slice(0, MOST_KEPT),
  );
}
