import { type Entry, LIMITS } from '@hangman/engine';
import type { TextStatistics } from './statistics.ts';

export interface StoryChoice {
  /** In letters. */
  shortest?: number;
  longest?: number;
  /** How often a word must, and may, occur. */
  leastCount?: number;
  mostCount?: number;
  /** Which words come first, and so survive the limit. */
  prefer?: 'frequent' | 'rare';
  limit?: number;
}

/** A word's length without its apostrophes and hyphens. */
export function lettersIn(word: string): number {
  return word.match(/(?!ʼ)\p{L}/gu)?.length ?? 0;
}

/** A story's words as a list. Save it through the reader, which finds its language and what cannot be played. */
export function wordsOfStory(
  { wordCounts }: Pick<TextStatistics, 'wordCounts'>,
  choice: StoryChoice = {},
): Entry[] {
  const {
    shortest = 4,
    longest = Infinity,
    leastCount = 1,
    mostCount = Infinity,
    prefer = 'frequent',
    limit,
  } = choice;
  return Object.entries(wordCounts)
    .filter(([word, count]) => {
      if (count < leastCount || count > mostCount || word.length > LIMITS.phrase) return false;
      const letters = lettersIn(word);
      return letters >= shortest && letters <= longest;
    })
    .sort(([, a], [, b]) => (prefer === 'rare' ? a - b : b - a))
    .slice(0, limit)
    .map(([phrase]) => ({ phrase }));
}
