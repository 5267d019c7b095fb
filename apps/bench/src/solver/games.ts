import { alphabetOf, DEFAULT_MISSES } from '@hangman/engine';
import type { Puzzle } from '@hangman/solver';

export const english = alphabetOf('en');

/** The words, in upper case, by the board that they show once this letter is open. */
export function byBoard(words: readonly string[], board: string, letter: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    let shown = '';
    for (let at = 0; at < word.length; at++) shown += word[at] === letter ? letter : (board[at] ?? '_');
    const group = groups.get(shown);
    if (group) group.push(word);
    else groups.set(shown, [word]);
  }
  return groups;
}

/**
 * Plays every word. Words that have given the same answers share a question, so this walks the game tree.
 * `guess` is also told which of the words are left, which only a baseline may use.
 */
export function playAll(
  words: readonly string[],
  guess: (puzzle: Puzzle, left: readonly string[]) => string,
) {
  const score = { wins: 0, misses: 0 };

  function walk(left: string[], board: string, wrong: string[]): void {
    const missesLeft = DEFAULT_MISSES - wrong.length;
    if (missesLeft === 0 || !board.includes('_')) {
      if (missesLeft > 0) score.wins += left.length;
      score.misses += wrong.length * left.length;
      return;
    }
    const letter = guess({ board, wrong, missesLeft }, left);
    if (board.includes(letter) || wrong.includes(letter)) throw new Error(`${letter} was guessed twice.`);
    for (const [shown, family] of byBoard(left, board, letter)) {
      walk(family, shown, shown === board ? [...wrong, letter] : wrong);
    }
  }

  const upper = words.map((word) => word.toUpperCase());
  for (const [blanks, family] of byBoard(upper, '', '')) walk(family, blanks, []);
  return score;
}
