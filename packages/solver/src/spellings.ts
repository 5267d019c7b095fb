import { type Alphabet, seededRandom } from '@hangman/engine';
import { sample, zeros } from './collections.ts';
import { buildLattice, type Lattice } from './lattice.ts';
import { bytesOfNgram, type Ngram, trainNgram } from './ngram.ts';
import { forEach, type Work } from './work.ts';

/** How well one explanation fits a board, and what it expects of each key. */
export interface Belief {
  /** The chance that it would have produced this board. */
  evidence: number;
  /** For each key, the chance of a hit. */
  chances: number[];
}

/** A model that reads from the left, and one that reads from the right. They err in different places. */
export interface Speller {
  forward: Ngram;
  backward: Ngram;
}

// Only the likeliest keys are worth an exact chance, which takes a sweep each.
const EXACT_KEYS = 4;

// A larger dictionary is sampled: more words cost time and teach little.
const MOST_WORDS = 100_000;

export function* trainSpeller(words: readonly string[], alphabet: Alphabet): Work<Speller> {
  const lessons = sample(words, MOST_WORDS, seededRandom('spelling'));
  const reversed: string[] = [];
  yield* forEach(lessons, (word) => reversed.push([...word].reverse().join('')));
  return { forward: yield* trainNgram(lessons, alphabet), backward: yield* trainNgram(reversed, alphabet) };
}

export function bytesOfSpeller({ forward, backward }: Speller): number {
  return bytesOfNgram(forward) + bytesOfNgram(backward);
}

/** For each key, how many places it is expected to take. */
function expectedPlaces(lattice: Lattice, keyCount: number, evidence: number): number[] {
  const { nodes, steps, source, target, key, chance, reach, spare: onward } = lattice;
  const places = zeros(keyCount);
  onward.fill(0, 0, nodes)[nodes - 1] = 1 / evidence;
  for (let step = steps - 1; step >= 0; step--) {
    const from = source[step] ?? 0;
    const letter = key[step] ?? 0;
    const rest = (chance[step] ?? 0) * (onward[target[step] ?? 0] ?? 0);
    onward[from] = (onward[from] ?? 0) + rest;
    if (letter < keyCount) places[letter] = (places[letter] ?? 0) + rest * (reach[from] ?? 0);
  }
  return places;
}

/** The chance of all the spellings that lack a key. */
function evidenceWithout(lattice: Lattice, absent: number): number {
  const { nodes, steps, source, target, key, chance, spare: reach } = lattice;
  reach.fill(0, 0, nodes)[0] = 1;
  for (let step = 0; step < steps; step++) {
    const to = target[step] ?? 0;
    if (key[step] !== absent)
      reach[to] = (reach[to] ?? 0) + (reach[source[step] ?? 0] ?? 0) * (chance[step] ?? 0);
  }
  return reach[nodes - 1] ?? 0;
}

function weigh(ngram: Ngram, word: readonly string[], untried: readonly number[]): Belief {
  const lattice = buildLattice(ngram, word, untried);
  const evidence = lattice.reach[lattice.nodes - 1] ?? 0;
  const chances = zeros(ngram.keys.length);
  // Less than this cannot be divided by. Only a very long jumble of letters gets there.
  if (evidence < 1e-300) return { evidence: 0, chances };
  const places = expectedPlaces(lattice, chances.length, evidence);
  untried
    .toSorted((a, b) => (places[b] ?? 0) - (places[a] ?? 0))
    .forEach((key, rank) => {
      const absent =
        rank < EXACT_KEYS ? evidenceWithout(lattice, key) / evidence : Math.exp(-(places[key] ?? 0));
      chances[key] = Math.max(1 - absent, 0);
    });
  return { evidence, chances };
}

/** Weighs the ways to fill a word's blanks with untried keys, by how much each is spelled like a word. */
export function weighSpellings(
  { forward, backward }: Speller,
  word: string,
  untried: readonly number[],
): Belief {
  const left = weigh(forward, [...word], untried);
  const right = weigh(backward, [...word].reverse(), untried);
  return {
    evidence: (left.evidence + right.evidence) / 2,
    chances: left.chances.map((chance, key) => (chance + (right.chances[key] ?? 0)) / 2),
  };
}
