import { type Alphabet, type Cell, spell } from '@hangman/engine';
import { LRUCache } from 'lru-cache';
import { addTo, once } from './collections.ts';
import { createShelf, type Shelf } from './shelf.ts';
import { type Speller, trainSpeller } from './spellings.ts';

interface Catalogue {
  size: number;
  shelf(shape: string): Shelf;
}

/** A dictionary or a list, indexed as it is needed. */
export interface Lexicon {
  alphabet: Alphabet;
  /** The entries as written. */
  entries(): Catalogue;
  /** The single words that the entries are made of, in keys. */
  words(): Catalogue;
  speller(): Speller;
  /** Many games open alike, and the first moves take the most thought. */
  suggestions: LRUCache<string, string>;
}

const SUGGESTIONS_KEPT = 100_000;

/** The board with every letter blank. */
export function shapeOf(cells: readonly Cell[]): string {
  let shape = '';
  for (const cell of cells) shape += cell.letter ? '_' : cell.shown;
  return shape;
}

/** The words of a phrase or of a board, in keys: `Wi-Fi c_fé` has WI, FI and C_FE. */
export function wordsOf(text: string, alphabet: Alphabet): string[] {
  const words: string[] = [];
  let word = '';
  for (const { key, shown } of spell(text, alphabet)) {
    if (key || shown.startsWith('_')) {
      word += key ?? '_';
    } else {
      words.push(word);
      word = '';
    }
  }
  return [...words, word].filter(Boolean);
}

function catalogue(phrases: readonly string[], alphabet: Alphabet): Catalogue {
  const groups = new Map<string, string[]>();
  for (const phrase of phrases) {
    const cells = spell(phrase, alphabet);
    const playable = cells.every((cell) => (cell.letter ? cell.key : cell.shown !== '_'));
    if (playable) addTo(groups, shapeOf(cells), phrase);
  }
  const shelves = new Map<string, Shelf>();
  const empty = createShelf([], alphabet);
  return {
    size: phrases.length,
    shelf(shape) {
      const group = groups.get(shape);
      if (!group) return empty;
      const shelf = shelves.get(shape) ?? createShelf(group, alphabet);
      shelves.set(shape, shelf);
      return shelf;
    },
  };
}

export function createLexicon(phrases: readonly string[], alphabet: Alphabet): Lexicon {
  const entries = once(() => catalogue(phrases, alphabet));
  const words = once(() => [...new Set(phrases.flatMap((phrase) => wordsOf(phrase, alphabet)))]);
  return {
    alphabet,
    entries,
    words: once(() => catalogue(words(), alphabet)),
    speller: once(() => trainSpeller(words(), alphabet)),
    suggestions: new LRUCache({ max: SUGGESTIONS_KEPT }),
  };
}
