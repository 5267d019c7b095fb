import { boardOf } from '@hangman/engine';
import { drawIndex, sum, zeros } from './collections.ts';
import { countHits } from './families.ts';
import type { Lexicon } from './lexicon.ts';
import { fittingWords } from './puzzle.ts';
import { drawGames } from './rate-words.ts';

export function ratePhrase(lexicon: Lexicon, words: readonly string[]): number {
  const { keys } = lexicon.alphabet;
  const games = drawGames(12, keys.length);
  let misses = 0;
  for (const game of games) {
    const tried: number[] = [];
    for (const draw of game) {
      const open = tried.map((key) => keys[key]).join('');
      const weights = zeros(keys.length);
      for (const word of words) {
        const board = boardOf(word, lexicon.alphabet, open);
        if (!board.includes('_')) continue;
        const { shelf, candidates } = fittingWords(lexicon, board, tried);
        countHits(shelf, candidates).forEach((hits, key) => {
          const own = word.includes(keys.charAt(key)) ? 1 : 0;
          if (!tried.includes(key))
            weights[key] = (weights[key] ?? 0) + (hits + own) / (candidates.length + 1);
        });
      }
      if (sum(weights) === 0) break;
      const key = drawIndex(weights, draw);
      tried.push(key);
      if (!words.some((word) => word.includes(keys.charAt(key)))) misses++;
    }
  }
  return misses / games.length;
}
