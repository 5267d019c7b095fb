import { type Alphabet, type Cell, spell } from '@hangman/engine';
import { LRUCache } from 'lru-cache';
import { addTo, once } from './collections.ts';
import { createReplyTable, type ReplyTable } from './reply-table.ts';
import { type Speller, trainSpeller } from './spellings.ts';

interface ShapeIndex {
  size: number;
  table(shape: string): ReplyTable;
  /** @deprecated Use `table`. */
  shelf(shape: string): ReplyTable;
}

/** A dictionary or a list, indexed as it is needed. */
export interface Lexicon {
  alphabet: Alphabet;
  /** The entries as written. */
  entries(): ShapeIndex;
  /** The single words that the entries are made of, in keys. */
  words(): ShapeIndex;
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

function indexByShape(phrases: readonly string[], alphabet: Alphabet): ShapeIndex {
  const groups = new Map<string, string[]>();
  for (const phrase of phrases) {
    const cells = spell(phrase, alphabet);
    const playable = cells.every((cell) => (cell.letter ? cell.key : cell.shown !== '_'));
    if (playable) addTo(groups, shapeOf(cells), phrase);
  }
  const tables = new Map<string, ReplyTable>();
  const empty = createReplyTable([], alphabet);
  function table(shape: string): ReplyTable {
    const group = groups.get(shape);
    if (!group) return empty;
    const made = tables.get(shape) ?? createReplyTable(group, alphabet);
    tables.set(shape, made);
    return made;
  }
  return { size: phrases.length, table, shelf: table };
}

export function createLexicon(phrases: readonly string[], alphabet: Alphabet): Lexicon {
  const entries = once(() => indexByShape(phrases, alphabet));
  const words = once(() => [...new Set(phrases.flatMap((phrase) => wordsOf(phrase, alphabet)))]);
  return {
    alphabet,
    entries,
    words: once(() => indexByShape(words(), alphabet)),
    speller: once(() => trainSpeller(words(), alphabet)),
    suggestions: new LRUCache({ max: SUGGESTIONS_KEPT }),
  };
}
