import { type Alphabet, type Entry, Refusal } from '@hangman/engine';
import { createLexicon, type Lexicon, type ListChoices } from '@hangman/solver';
import { LRUCache } from 'lru-cache';
import { type Packed, unpack } from '../lists/packing.ts';

/** Names a list to a worker. The entries come along only after the worker has said that it lacks them. */
export interface ListRef {
  key: string;
  entries?: string | Packed;
}

export const MISSING_LIST = 'missing_list';

interface CachedList {
  entries: Entry[];
  /** What has been worked out from the entries. */
  lexicons: LRUCache<Alphabet, Lexicon>;
  pools: LRUCache<string, Entry[]>;
  choices: LRUCache<string, ListChoices>;
}

const MOST_ENTRIES = 2_500_000;

const cache = new LRUCache<string, CachedList>({
  max: 200,
  maxSize: MOST_ENTRIES,
  sizeCalculation: ({ entries }) => Math.min(entries.length + 1, MOST_ENTRIES / 2),
});

export function listOf({ key, entries }: ListRef): CachedList {
  const known = cache.get(key);
  if (known) return known;
  if (entries === undefined) throw new Refusal(MISSING_LIST, 'The worker does not have this list.');
  const list: CachedList = {
    entries: typeof entries === 'string' ? JSON.parse(entries) : unpack(entries),
    lexicons: new LRUCache({ max: 2 }),
    pools: new LRUCache({ max: 24 }),
    choices: new LRUCache({ max: 100 }),
  };
  cache.set(key, list);
  return list;
}

/** Without a list, a lexicon that knows no word. */
export function lexiconOf(ref: ListRef | undefined, alphabet: Alphabet): Lexicon {
  if (!ref) return createLexicon([], alphabet);
  const { entries, lexicons } = listOf(ref);
  const phrases = () => entries.map(({ phrase }) => phrase);
  const lexicon = lexicons.get(alphabet) ?? createLexicon(phrases(), alphabet);
  lexicons.set(alphabet, lexicon);
  return lexicon;
}
