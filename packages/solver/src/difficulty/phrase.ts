import { spell } from '@hangman/engine';
import { blindShares } from '../blind.ts';
import { drawIndex, zeros } from '../collections.ts';
import { countHits } from '../families.ts';
import type { Lexicon } from '../lexicon.ts';
import { fittingWords } from '../puzzle.ts';
import {
  type Candidates,
  fitting,
  KEY_BITS,
  MISS,
  type ReplyTable,
  repliesShown,
  replyTo,
} from '../reply-table.ts';
import type { Work } from '../work.ts';
import { affordableGames, drawGames, type Game } from './words.ts';

/** One word of the phrase, during a game. */
interface Word {
  table: ReplyTable;
  /** The other words that still fit. The word itself always does, whether or not the lexicon has it. */
  rivals: Candidates;
  rivalHits: number[];
  /** Its replies to the keys that have not been guessed yet, and how many it began with. */
  closed: number[];
  distinct: number;
}

const EFFORT = { most: 128, cells: 2_000_000 };

function startWord(lexicon: Lexicon, word: string): Word {
  const { table, candidates } = fittingWords(lexicon, '_'.repeat(word.length), []);
  const cells = spell(word, lexicon.alphabet);
  const [itself] = fitting(table, cells, []);
  const rivals = candidates.filter((other) => other !== itself);
  const closed = repliesShown(table, cells);
  return { table, rivals, rivalHits: countHits(table, rivals), closed, distinct: closed.length };
}

function afterGuess(word: Word, key: number): Word {
  const reply = word.closed.find((each) => (each & KEY_BITS) === key) ?? MISS;
  const rivals = word.rivals.filter((other) => replyTo(word.table, other, key) === reply);
  const closed = word.closed.filter((each) => each !== reply);
  return { ...word, rivals, rivalHits: countHits(word.table, rivals), closed };
}

/** For each key, the share of the word's candidates that contain it. */
function sharesOf({ table, rivals, rivalHits, closed, distinct }: Word): number[] {
  const own = zeros(rivalHits.length);
  for (const reply of closed) own[reply & KEY_BITS] = 1;
  if (table.phrases.length > 0)
    return own.map((has, key) => (has + (rivalHits[key] ?? 0)) / (rivals.length + 1));
  // With no word of this length to go by, the guesser starts blind and recognises the word as it opens.
  const hidden = closed.length / distinct;
  return blindShares(table.alphabet).map(
    (share, key) => hidden * share * closed.length + (1 - hidden) * (own[key] ?? 0),
  );
}

function missesIn(game: Game, phrase: Word[]): number {
  const tried: number[] = [];
  let words = phrase;
  let misses = 0;
  for (const draw of game) {
    if (words.length === 0) break;
    const weights = words
      .map(sharesOf)
      .reduce((total, shares) => total.map((weight, key) => weight + (shares[key] ?? 0)));
    for (const key of tried) weights[key] = 0;
    const key = drawIndex(weights, draw);
    tried.push(key);
    if (!words.some(({ closed }) => closed.some((reply) => (reply & KEY_BITS) === key))) misses++;
    words = words.map((word) => afterGuess(word, key)).filter(({ closed }) => closed.length > 0);
  }
  return misses;
}

/** The average misses for several words at once, or for one that the lexicon lacks. */
export function* phraseDifficulty(lexicon: Lexicon, words: readonly string[]): Work<number> {
  const phrase = [...new Set(words)].map((word) => startWord(lexicon, word));
  const tables = phrase.map(({ table }) => table);
  const games = drawGames(affordableGames(tables, EFFORT), lexicon.alphabet.keys.length);
  let misses = 0;
  for (const game of games) {
    yield;
    misses += missesIn(game, phrase);
  }
  return misses / games.length;
}
