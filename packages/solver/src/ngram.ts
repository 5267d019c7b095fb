import type { Alphabet } from '@hangman/engine';
import { blindShares } from './blind.ts';

/**
 * An interpolated Kneser-Ney model of spelling, as an automaton. A state is the longest run of recent
 * letters that the dictionary has; its row holds a column for each key, and a last one for the word's end.
 */
export interface Ngram {
  keys: string;
  chances: Float32Array;
  next: Int32Array;
  /** Scratch space for building a lattice: each state's latest node. */
  nodeOf: Int32Array;
}

const NO_CONTEXT = 0;
export const WORD_START = 1;
/** Where an ending begins: what is left of a word after a shorter word. Read backwards, it is a prefix. */
export const ENDING_START = 2;
export const SHORTEST_ENDING = 2;
const SHORTEST_STEM = 4;

const CONTEXT = 6;
const BLIND_END = 0.12;
// Bounds the memory. Once it is used up, further words add counts but no contexts.
const MOST_CELLS = 6_000_000;

/** Large counts give up more than usual: a dictionary repeats a stem for each ending, and new words do not. */
function discount(count: number): number {
  return count === 0 ? 0 : 0.85 * (count === 1 ? 1 : count ** 0.6);
}

interface Counts {
  counts: Float32Array;
  next: Int32Array;
  /** For each state, the one that has forgotten its oldest letter. It always comes earlier. */
  shorter: number[];
}

/** What follows each shorter word that a word begins with: `ness` for `kindness`. */
function endingsOf(words: readonly string[]): string[] {
  const known = new Set(words);
  const endings: string[] = [];
  for (const word of words) {
    for (let cut = word.length - SHORTEST_ENDING; cut >= SHORTEST_STEM; cut--) {
      if (known.has(word.slice(0, cut))) endings.push(word.slice(cut));
    }
  }
  return endings;
}

function countRuns(words: readonly string[], keys: string): Counts {
  const width = keys.length + 1;
  const letters = words.reduce((total, word) => total + word.length, 0);
  const room = Math.min(Math.floor(MOST_CELLS / width), 3 + letters * CONTEXT);
  const counts = new Float32Array(room * width);
  const next = new Int32Array(room * width);
  const shorter = [NO_CONTEXT, NO_CONTEXT, NO_CONTEXT];
  const depths = [0, 1, 1];

  // A shorter context counts the longer ones that it ends, not their words: the Kneser-Ney rule.
  function count(state: number, column: number): number {
    const cell = state * width + column;
    counts[cell] = (counts[cell] ?? 0) + 1;
    if (counts[cell] > 1) return next[cell] ?? NO_CONTEXT;
    const fallback = state === NO_CONTEXT ? NO_CONTEXT : count(shorter[state] ?? NO_CONTEXT, column);
    const depth = depths[state] ?? 0;
    const grows = depth < CONTEXT && column < keys.length && depths.length < room;
    next[cell] = grows ? depths.push(depth + 1) - 1 : fallback;
    if (grows) shorter.push(fallback);
    return next[cell];
  }

  function learn(text: string, start: number): void {
    let state = start;
    for (const letter of text) state = count(state, keys.indexOf(letter));
    count(state, keys.length);
  }

  for (const word of words) learn(word, WORD_START);
  for (const ending of endingsOf(words)) learn(ending, ENDING_START);
  const used = depths.length * width;
  return { counts: counts.slice(0, used), next: next.slice(0, used), shorter };
}

/** Turns counts into chances, in place: each row gives up a part of its counts to its shorter context. */
function smooth({ counts, next, shorter }: Counts, blind: readonly number[]): void {
  const width = blind.length;
  shorter.forEach((fallback, state) => {
    const row = state * width;
    let total = 0;
    let spared = 0;
    for (let cell = row; cell < row + width; cell++) {
      total += counts[cell] ?? 0;
      spared += discount(counts[cell] ?? 0);
    }
    for (let column = 0; column < width; column++) {
      const count = counts[row + column] ?? 0;
      const lower = (state === NO_CONTEXT ? blind[column] : counts[fallback * width + column]) ?? 0;
      counts[row + column] = total ? (count - discount(count) + spared * lower) / total : lower;
      if (!count) next[row + column] = next[fallback * width + column] ?? NO_CONTEXT;
    }
  });
}

export function trainNgram(words: readonly string[], alphabet: Alphabet): Ngram {
  const runs = countRuns(words, alphabet.keys);
  smooth(runs, [...blindShares(alphabet).map((share) => share * (1 - BLIND_END)), BLIND_END]);
  const nodeOf = new Int32Array(runs.shorter.length);
  return { keys: alphabet.keys, chances: runs.counts, next: runs.next, nodeOf };
}
