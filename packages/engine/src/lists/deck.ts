import { digest } from '../common/digest.ts';
import { seededRandom } from '../common/random.ts';
import type { Entry } from './list.ts';

export type Order = 'random' | 'sequential';

/** A place in a pool of entries. It holds no entries, so it stays small however long the list is. */
export interface Deck {
  seed: string;
  /** Names the pool and the order that `position` counts in. */
  pool: string;
  shuffle: number;
  position: number;
  last?: string;
  /** A digest of each phrase dealt in this pass, so that an edited list goes on with the rest. */
  dealt?: number[];
  /** A digest of each phrase that the host skipped in this match. */
  skipped?: number[];
  /** How many entries there were at the last deal. */
  size?: number;
  /** For a list dealt in order: the `sequenceOf` the settings that `position` counts under. */
  sequence?: number;
}

const MOST_REMEMBERED = 500;
const MOST_SKIPPED = 100;

export function newDeck(seed: string): Deck {
  return { seed, pool: '', shuffle: 0, position: 0 };
}

/** Mending a word's capitals does not make it a new word. */
const digestOf = ({ phrase }: Entry) => digest(phrase.toLowerCase());

/** A seeded shuffle of the indexes below `size`, made only as far as it is read. */
function* shuffled({ seed, shuffle }: Deck, size: number): Generator<number, undefined> {
  const random = seededRandom(`${seed} ${shuffle}`);
  const moved = new Map<number, number>();
  for (let place = 0; place < size; place++) {
    const picked = place + Math.floor(random() * (size - place));
    yield moved.get(picked) ?? picked;
    moved.set(picked, moved.get(place) ?? place);
  }
}

interface Draw {
  entry: Entry | undefined;
  /** With the position of that entry. */
  deck: Deck;
}

/** The same pass in a new order, which does not begin with the entry dealt last unless it is alone. */
function reshuffle(deck: Deck, entries: readonly Entry[]): Deck {
  const avoidable = entries.some(({ phrase }) => phrase !== deck.last);
  for (let shuffle = deck.shuffle + 1; ; shuffle++) {
    const next = { ...deck, shuffle, position: 0 };
    const first = shuffled(next, entries.length).next().value ?? 0;
    if (!avoidable || entries[first]?.phrase !== deck.last) return next;
  }
}

function firstUndealt(deck: Deck, entries: readonly Entry[]): Draw | undefined {
  const dealt = new Set(deck.dealt);
  let position = 0;
  for (const index of shuffled(deck, entries.length)) {
    const entry = entries[index];
    if (entry && position >= deck.position && !dealt.has(digestOf(entry))) {
      return { entry, deck: { ...deck, position } };
    }
    position++;
  }
  return undefined;
}

function drawAtRandom(deck: Deck, entries: readonly Entry[], changed: boolean): Draw | undefined {
  return (
    firstUndealt(changed ? reshuffle(deck, entries) : deck, entries) ??
    firstUndealt(reshuffle({ ...deck, dealt: [] }, entries), entries)
  );
}

/** Where a changed list goes on: after the entry dealt last or, if that is gone, the lowest that was dealt. */
function placeIn(entries: readonly Entry[], { last, dealt }: Deck): number {
  const index = entries.findIndex(({ phrase }) => phrase === last);
  const digests = new Set(dealt);
  if (index >= 0 || digests.size === 0) return index + 1;
  const seen = (entry: Entry) => digests.has(digestOf(entry));
  return entries.findLastIndex(seen) + 1;
}

function drawInOrder(deck: Deck, entries: readonly Entry[], changed: boolean): Draw {
  const begun = deck.last !== undefined;
  const position = (changed && begun ? placeIn(entries, deck) : deck.position) % entries.length;
  return { entry: entries[position], deck: { ...deck, position, dealt: position === 0 ? [] : deck.dealt } };
}

function dealNext(
  deck: Deck,
  entries: readonly Entry[],
  key: string,
  order: Order,
): { entry: Entry; deck: Deck } {
  const pool = `${order} ${key}`;
  const draw = order === 'random' ? drawAtRandom : drawInOrder;
  const drawn = draw({ ...deck, pool }, entries, pool !== deck.pool);
  if (!drawn?.entry) throw new RangeError('There is nothing to deal from an empty pool.');
  const { entry, deck: at } = drawn;
  const dealt = [...(at.dealt ?? []).slice(1 - MOST_REMEMBERED), digestOf(entry)];
  return {
    entry,
    deck: { ...at, position: at.position + 1, last: entry.phrase, dealt, size: entries.length },
  };
}

/**
 * Deals the next entry that was not skipped, if there is one. `key` names the pool's contents; when it changes, what
 * was dealt stays dealt.
 */
export function deal(deck: Deck, entries: readonly Entry[], key: string, order: Order) {
  const isSkipped = (entry: Entry) => deck.skipped?.includes(digestOf(entry));
  let dealt = dealNext(deck, entries, key, order);
  if (entries.every(isSkipped)) return dealt;
  while (isSkipped(dealt.entry)) dealt = dealNext(dealt.deck, entries, key, order);
  return dealt;
}

/** Rising words are drawn from this share of a list at a time, and reach its hardest after so many words. */
const RISING = { share: 1 / 6, words: 12 };

/** Deals from entries that run from easy to hard, further along them as more words are `played`. */
export function dealRising(deck: Deck, entries: readonly Entry[], key: string, played: number) {
  const dealt = new Set(deck.dealt);
  const ranked = entries.map((entry, rank) => ({ entry, rank }));
  const undealt = ranked.filter(({ entry }) => !dealt.has(digestOf(entry)));
  const left = undealt.length > 0 ? undealt : ranked;
  const width = Math.max(2, Math.ceil(entries.length * RISING.share));
  const reached = ((entries.length - width) * played) / RISING.words;
  const harder = left.filter(({ rank }) => rank >= Math.floor(reached));
  const hand = (harder.length >= width ? harder.slice(0, width) : left.slice(-width)).map(
    ({ entry }) => entry,
  );
  // Each hand is a pool of its own, with no place in it to go on from.
  const drawn = deal({ ...deck, pool: '' }, hand, key, 'random');
  return { ...drawn, deck: { ...drawn.deck, size: entries.length } };
}

export function withLastSkipped(deck: Deck): Deck {
  const { last: phrase, skipped = [] } = deck;
  if (phrase === undefined) return deck;
  return { ...deck, skipped: [...skipped.slice(1 - MOST_SKIPPED), digestOf({ phrase })] };
}
