import type { Deck } from '../lists/deck.ts';
import type { Room } from '../stored/room.ts';
import { sequenceOf } from '../stored/sequence.ts';
import { modeOf } from './modes/modes.ts';
import { isGuessing, isUnderWay } from './state/phases.ts';
import type { ListPlace } from './view-shape.ts';

/** The deck to deal from now. A starting place that was asked for under other settings is dropped. */
export function deckFor({ deck, settings }: Room): Deck {
  const sequence = sequenceOf(settings);
  const stale = deck.last === undefined && deck.sequence !== sequence;
  return { ...deck, sequence, position: stale ? 0 : deck.position };
}

/** Where another room would go on from. An entry at which nobody has guessed is still to come. */
export function listPlaceOf(room: Room): ListPlace | undefined {
  const { sequence, position, last } = room.deck;
  if (sequence === undefined || modeOf(room).traits.setWords) return undefined;
  const untouched = isGuessing(room) && room.round.play.phrase === last && !isUnderWay(room);
  return { sequence, next: untouched ? position - 1 : position };
}
