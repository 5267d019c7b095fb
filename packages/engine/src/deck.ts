import type { Entry } from './list.ts';
import { seededRandom } from './random.ts';

export type Order = 'random' | 'sequential';

/** A place in a pool of entries. It holds no entries, so it stays small however long the list is. */
export interface Deck {
  seed: string;
  /** Names the pool and the order that `position` counts in. */
  pool: string;
  shuffle: number;
  position: number;
  last?: string;
}

export function newDeck(seed: string): Deck {
  return { seed, pool: '', shuffle: 0, position: 0 };
}

/** The index at one position of a seeded shuffle, found without shuffling the rest. */
function shuffledIndex({ seed, shuffle, position }: Deck, size: number): number {
  const random = seededRandom(`${seed} ${shuffle}`);
  const moved = new Map<number, number>();
  let index = 0;
  for (let place = 0; place <= position; place++) {
    const picked = place + Math.floor(random() * (size - place));
    index = moved.get(picked) ?? picked;
    moved.set(picked, moved.get(place) ?? place);
  }
  return index;
}

/**
 * Deals the next entry. `key` names the pool's contents: when it changes, a random deck is shuffled anew
 * and a sequential one goes on after the entry that it dealt last.
 */
export function deal(
  deck: Deck,
  entries: readonly Entry[],
  key: string,
  order: Order,
): { entry: Entry; deck: Deck } {
  const pool = `${order} ${key}`;
  const size = entries.length;
  let next = { ...deck, pool };
  if (order === 'sequential') {
    if (pool !== deck.pool) next.position = entries.findIndex(({ phrase }) => phrase === deck.last) + 1;
    next.position %= size;
  } else if (pool !== deck.pool || deck.position >= size) {
    const avoidable = entries.some(({ phrase }) => phrase !== deck.last);
    do {
      next = { ...next, shuffle: next.shuffle + 1, position: 0 };
    } while (avoidable && entries[shuffledIndex(next, size)]?.phrase === deck.last);
  }
  const entry = entries[order === 'random' ? shuffledIndex(next, size) : next.position];
  if (!entry) throw new RangeError('There is nothing to deal from an empty pool.');
  return { entry, deck: { ...next, position: next.position + 1, last: entry.phrase } };
}
