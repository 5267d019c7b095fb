import type { Alphabet } from '@hangman/engine';
import { blindShares } from './blind.ts';
import { sum } from './collections.ts';
import { forEach, type Work } from './work.ts';

/**
 * An interpolated Kneser-Ney model of spelling, as an automaton. A state is the longest run of recent
 * letters that the dictionary has; its row holds a column for each key, and a last one for the word's end.
 * All the rows would take 50 MB, so only the counts are kept, and `rowOf` works rows out as they are needed.
 */
export interface Ngram extends Runs {
  keys: string;
  /** The chances with no context at all. */
  blind: Float64Array;
  /** The rows at hand, and the state that each belongs to. */
  chances: Float32Array;
  next: Int32Array;
  rowStates: Int32Array;
  /** Scratch space for building a lattice: each state's latest node. */
  nodeOf: Int32Array;
}

/** A run is a state and a column that has followed it. Each state's runs form a chain. */
interface Runs {
  /** By state: the one that has forgotten its oldest letter, and the first run. */
  shorter: Int32Array;
  firstRun: Int32Array;
  /** By run. */
  columns: Uint8Array;
  counts: Int32Array;
  targets: Int32Array;
  nextRun: Int32Array;
}

const NONE = -1;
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
const ROWS_AT_HAND = 8192;

/** Large counts give up more than usual: a dictionary repeats a stem for each ending, and new words do not. */
function discount(count: number): number {
  return count === 0 ? 0 : 0.85 * (count === 1 ? 1 : count ** 0.6);
}

/** What follows each shorter word that a word begins with: `ness` for `kindness`. */
function* endingsOf(words: readonly string[]): Work<string[]> {
  const known = new Set(words);
  const endings: string[] = [];
  yield* forEach(words, (word) => {
    for (let cut = word.length - SHORTEST_ENDING; cut >= SHORTEST_STEM; cut--) {
      if (known.has(word.slice(0, cut))) endings.push(word.slice(cut));
    }
  });
  return endings;
}

function* countRuns(words: readonly string[], keys: string): Work<Runs> {
  const mostStates = Math.floor(MOST_CELLS / (keys.length + 1));
  const shorter = [NO_CONTEXT, NO_CONTEXT, NO_CONTEXT];
  const firstRun = [NONE, NONE, NONE];
  const depths = [0, 1, 1];
  const [columns, counts, targets, nextRun]: [number[], number[], number[], number[]] = [[], [], [], []];

  // A shorter context counts the longer ones that it ends, not their words: the Kneser-Ney rule.
  function count(state: number, column: number): number {
    for (let run = firstRun[state] ?? NONE; run !== NONE; run = nextRun[run] ?? NONE) {
      if (columns[run] !== column) continue;
      counts[run] = (counts[run] ?? 0) + 1;
      return targets[run] ?? NO_CONTEXT;
    }
    const fallback = state === NO_CONTEXT ? NO_CONTEXT : count(shorter[state] ?? NO_CONTEXT, column);
    const depth = depths[state] ?? 0;
    const grows = depth < CONTEXT && column < keys.length && depths.length < mostStates;
    const target = grows ? depths.push(depth + 1) - 1 : fallback;
    if (grows) {
      shorter.push(fallback);
      firstRun.push(NONE);
    }
    counts.push(1);
    targets.push(target);
    nextRun.push(firstRun[state] ?? NONE);
    firstRun[state] = columns.push(column) - 1;
    return target;
  }

  function learn(text: string, start: number): void {
    let state = start;
    for (const letter of text) state = count(state, keys.indexOf(letter));
    count(state, keys.length);
  }

  yield* forEach(words, (word) => learn(word, WORD_START));
  yield* forEach(yield* endingsOf(words), (ending) => learn(ending, ENDING_START));
  return {
    shorter: new Int32Array(shorter),
    firstRun: new Int32Array(firstRun),
    columns: new Uint8Array(columns),
    counts: new Int32Array(counts),
    targets: new Int32Array(targets),
    nextRun: new Int32Array(nextRun),
  };
}

export function* trainNgram(words: readonly string[], alphabet: Alphabet): Work<Ngram> {
  const { keys } = alphabet;
  const runs = yield* countRuns(words, keys);
  const rows = Math.min(ROWS_AT_HAND, runs.shorter.length);
  return {
    ...runs,
    keys,
    blind: new Float64Array([...blindShares(alphabet).map((share) => share * (1 - BLIND_END)), BLIND_END]),
    chances: new Float32Array(rows * (keys.length + 1)),
    next: new Int32Array(rows * (keys.length + 1)),
    rowStates: new Int32Array(rows).fill(NONE),
    nodeOf: new Int32Array(runs.shorter.length),
  };
}

export function bytesOfNgram({ keys: _, ...arrays }: Ngram): number {
  return sum(Object.values(arrays).map(({ byteLength }) => byteLength));
}

/** Where a state's row begins in `chances` and `next`. It lasts until the next call. */
export function rowOf(ngram: Ngram, state: number): number {
  const place = state % ngram.rowStates.length;
  const row = place * ngram.blind.length;
  if (ngram.rowStates[place] !== state) fillRow(ngram, state, row);
  ngram.rowStates[place] = state;
  return row;
}

/** Scratch space: the run of each column in the row that is being filled. */
const runIn = new Int32Array(256);

/** Turns counts into chances: a state gives up a part of its counts to its shorter context. */
function fillRow(ngram: Ngram, state: number, row: number): void {
  const { blind, chances, next, columns, counts, targets, nextRun } = ngram;
  const fallback = state === NO_CONTEXT ? NONE : rowOf(ngram, ngram.shorter[state] ?? NO_CONTEXT);
  let total = 0;
  let spared = 0;
  runIn.fill(NONE, 0, blind.length);
  for (let run = ngram.firstRun[state] ?? NONE; run !== NONE; run = nextRun[run] ?? NONE) {
    runIn[columns[run] ?? 0] = run;
    total += counts[run] ?? 0;
    spared += discount(counts[run] ?? 0);
  }
  // The fallback may be in this very place, so each cell is read before it is written.
  for (let column = 0; column < blind.length; column++) {
    const run = runIn[column] ?? NONE;
    const count = run === NONE ? 0 : (counts[run] ?? 0);
    const lower = (fallback === NONE ? blind[column] : chances[fallback + column]) ?? 0;
    const onward = (fallback === NONE ? NO_CONTEXT : next[fallback + column]) ?? NO_CONTEXT;
    chances[row + column] = total ? (count - discount(count) + spared * lower) / total : lower;
    next[row + column] = run === NONE ? onward : (targets[run] ?? NO_CONTEXT);
  }
}
