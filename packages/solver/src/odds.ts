import { countHits } from './families.ts';
import { type Lexicon, wordsOf } from './lexicon.ts';
import { type Field, fittingWords, keysOf, type Puzzle } from './puzzle.ts';
import { type Belief, weighSpellings } from './spellings.ts';

// Before any guess: the chance that a word, or a whole phrase, is one that the lexicon has.
const KNOWN = 0.25;

/** Mixes "it is one of these candidates" with another explanation, each by how well it fits the board. */
function mix({ table, candidates }: Field, size: number, other: Belief): Belief {
  if (candidates.length === 0) return { ...other, evidence: (1 - KNOWN) * other.evidence };
  const known = (KNOWN * candidates.length) / size;
  const evidence = known + (1 - KNOWN) * other.evidence;
  const trust = known / evidence;
  const chances = countHits(table, candidates).map(
    (hits, key) => (trust * hits) / candidates.length + (1 - trust) * (other.chances[key] ?? 0),
  );
  return { evidence, chances };
}

function both(first: Belief, second: Belief): Belief {
  return {
    evidence: first.evidence * second.evidence,
    chances: first.chances.map((chance, key) => 1 - (1 - chance) * (1 - (second.chances[key] ?? 0))),
  };
}

/** For each untried key, its chance of a hit. `entries` are those that fit the puzzle. */
export function chancesOf(lexicon: Lexicon, puzzle: Puzzle, entries: Field): number[] {
  const { tried, untried } = keysOf(puzzle, lexicon.alphabet);
  const words = wordsOf(puzzle.board, lexicon.alphabet);
  const isEntry = words.length === 1 && entries.candidates.length > 0;
  const beliefs = words.map((word) => {
    const spelled = weighSpellings(lexicon.speller(), word, untried);
    return isEntry ? spelled : mix(fittingWords(lexicon, word, tried), lexicon.words().size, spelled);
  });
  return mix(entries, lexicon.entries().size, beliefs.reduce(both)).chances;
}

/** The keys from the likeliest hit down; equal chances keep their order. */
export function rankKeys(keys: readonly number[], chances: readonly number[]): number[] {
  return keys.toSorted((a, b) => (chances[b] ?? 0) - (chances[a] ?? 0));
}
