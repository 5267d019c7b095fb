import { spell } from '@hangman/engine';
import { addTo } from '../collections.ts';
import { type Lexicon, wordsOf } from '../lexicon.ts';
import { fitting, type ReplyTable } from '../reply-table.ts';
import { phraseDifficulty } from './phrase.ts';
import { affordableGames, averageMisses } from './words.ts';

export type Band = 'easy' | 'medium' | 'hard' | 'brutal';

/** Words that show `from` misses are played again, more often: luck counts most among the hardest. */
const STAGES = [
  { from: 0, most: 32, cells: 2_500_000 },
  { from: 7, most: 256, cells: 5_000_000 },
];

export function bandOf(expectedMisses: number): Band {
  if (expectedMisses < 2) return 'easy';
  if (expectedMisses < 4) return 'medium';
  return expectedMisses < 7 ? 'hard' : 'brutal';
}

/** Where the lexicon keeps this phrase, if it is a single word that the lexicon has. */
export function findWord(lexicon: Lexicon, phrase: string): { table: ReplyTable; index: number } | undefined {
  const [word, ...more] = wordsOf(phrase, lexicon.alphabet);
  if (!word || more.length > 0) return undefined;
  const table = lexicon.words().table('_'.repeat(word.length));
  const [index] = fitting(table, spell(word, lexicon.alphabet), []);
  return index === undefined ? undefined : { table, index };
}

function difficultiesIn(table: ReplyTable, targets: number[]): Map<number, number> {
  const ratings = new Map(targets.map((target) => [target, 0]));
  for (const { from, ...effort } of STAGES) {
    const games = affordableGames([table], effort);
    const again = [...ratings].filter(([, misses]) => misses >= from).map(([target]) => target);
    for (const [target, misses] of averageMisses(table, again, games)) ratings.set(target, misses);
  }
  return ratings;
}

/** What `difficultyOf` gives for each phrase, in the same order, and far quicker than asking one by one. */
export function difficultiesOf(lexicon: Lexicon, phrases: readonly string[]): number[] {
  const places = phrases.map((phrase) => findWord(lexicon, phrase));
  const targets = new Map<ReplyTable, number[]>();
  for (const place of places) if (place) addTo(targets, place.table, place.index);
  const ratings = new Map([...targets].map(([table, indexes]) => [table, difficultiesIn(table, indexes)]));
  return phrases.map((phrase, at) => {
    const place = places[at];
    const known = place && ratings.get(place.table)?.get(place.index);
    return Math.round(100 * (known ?? phraseDifficulty(lexicon, wordsOf(phrase, lexicon.alphabet)))) / 100;
  });
}

/** The misses to expect from a guesser that draws each letter by the number of candidates that contain it. */
export function difficultyOf(lexicon: Lexicon, phrase: string): number {
  return difficultiesOf(lexicon, [phrase])[0] ?? 0;
}
