import { type Alphabet, type Entry, lettersOf } from '@hangman/engine';
import { sum } from '../collections.ts';
import { wordsOf } from '../lexicon.ts';
import { forEach, type Work } from '../work.ts';

/**
 * A list from easy to hard, by how many of its common letters an entry's words have on average. Rating every entry
 * would be more exact, but would keep a player waiting for seconds.
 */
export function* easiestFirst(pool: readonly Entry[], alphabet: Alphabet): Work<Entry[]> {
  const keysOf = (text: string) => [...new Set(lettersOf(text, alphabet))];
  const holders = new Map<string, number>();
  yield* forEach(pool, ({ phrase }) => {
    for (const key of keysOf(phrase)) holders.set(key, (holders.get(key) ?? 0) + 1);
  });
  const ranked: { entry: Entry; ease: number }[] = [];
  yield* forEach(pool, (entry) => {
    const words = wordsOf(entry.phrase, alphabet);
    const held = words.flatMap(keysOf).map((key) => holders.get(key) ?? 0);
    ranked.push({ entry, ease: sum(held) / words.length });
  });
  return ranked.sort((a, b) => b.ease - a.ease).map(({ entry }) => entry);
}
