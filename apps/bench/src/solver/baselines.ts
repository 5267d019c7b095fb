import type { Puzzle } from '@hangman/solver';
import { byBoard, english } from './games.ts';

/** A plain guesser, written apart from the solver. `left` are the dictionary's words that still fit. */
export type Baseline = (puzzle: Puzzle, left: readonly string[]) => string;

interface Option {
  letter: string;
  hits: number;
}

/** The untried letters from the one in most words down, ties in alphabetical order. */
function byHits({ board, wrong }: Puzzle, words: readonly string[]): Option[] {
  return [...english.keys]
    .filter((letter) => !board.includes(letter) && !wrong.includes(letter))
    .map((letter) => ({ letter, hits: words.filter((word) => word.includes(letter)).length }))
    .sort((a, b) => b.hits - a.hits);
}

export const mostCandidates: Baseline = (puzzle, left) => byHits(puzzle, left)[0]?.letter ?? '';

export const mostEntropy: Baseline = (puzzle, left) => {
  let best = { letter: '', entropy: -1 };
  for (const { letter } of byHits(puzzle, left).filter(({ hits }) => hits > 0)) {
    const shares = [...byBoard(left, puzzle.board, letter).values()].map(
      ({ length }) => length / left.length,
    );
    const entropy = -shares.reduce((total, share) => total + share * Math.log2(share), 0);
    // Equal entropies can differ in their last bits, by the order of the sum.
    if (entropy > best.entropy + 1e-9) best = { letter, entropy };
  }
  return best.letter;
};

/** Ignores the board: tries the letters by how many of these words contain them. */
export function fixedOrder(words: readonly string[]): Baseline {
  const upper = words.map((word) => word.toUpperCase());
  const order = byHits({ board: '', wrong: [], missesLeft: 0 }, upper).map(({ letter }) => letter);
  return ({ board, wrong }) =>
    order.find((letter) => !board.includes(letter) && !wrong.includes(letter)) ?? '';
}
