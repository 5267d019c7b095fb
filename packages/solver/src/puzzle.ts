import { type Alphabet, lettersOf, spell } from '@hangman/engine';
import { type Lexicon, shapeOf } from './lexicon.ts';
import { type Candidates, fitting, type ReplyTable, without } from './reply-table.ts';

/** What a suspect sees. The engine's Standing is one. */
export interface Puzzle {
  board: string;
  wrong: readonly string[];
  wrongPhrases?: readonly string[];
  missesLeft: number;
}

/** Candidates, with the table that they stand on. */
export interface Field {
  table: ReplyTable;
  candidates: Candidates;
}

/** The keys that are open or have missed, and the rest, as indexes into the keyboard. */
export function keysOf({ board, wrong }: Puzzle, alphabet: Alphabet): { tried: number[]; untried: number[] } {
  const letters = lettersOf(`${board} ${wrong.join(' ')}`, alphabet);
  const tried: number[] = [];
  const untried: number[] = [];
  for (let key = 0; key < alphabet.keys.length; key++) {
    (letters.includes(alphabet.keys.charAt(key)) ? tried : untried).push(key);
  }
  return { tried, untried };
}

/** The entries that fit every answer so far. */
export function fittingEntries(lexicon: Lexicon, puzzle: Puzzle): Field {
  const cells = spell(puzzle.board, lexicon.alphabet);
  const table = lexicon.entries().table(shapeOf(cells));
  const candidates = fitting(table, cells, keysOf(puzzle, lexicon.alphabet).tried);
  return { table, candidates: without(table, candidates, puzzle.wrongPhrases ?? []) };
}

/** The words that fit one word of a board. */
export function fittingWords(lexicon: Lexicon, word: string, tried: readonly number[]): Field {
  const table = lexicon.words().table('_'.repeat(word.length));
  return { table, candidates: fitting(table, spell(word, lexicon.alphabet), tried) };
}
