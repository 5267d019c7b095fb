import { type Band, spell } from '@hangman/engine';
import { addTo } from '../collections.ts';
import { type Lexicon, wordsOf } from '../lexicon.ts';
import { fitting, type ReplyTable } from '../reply-table.ts';
import { finish, type Work } from '../work.ts';
import { phraseDifficulty } from './phrase.ts';
import { affordableGames, averageMisses } from './words.ts';

/** Words that show `from` misses are played again, more often: luck counts most among the hardest. */
const STAGES = [
  { from: 0, most: 32, cells: 2_500_000 },
  { from: 7, most: 256, cells: 5_000_000 },
];

/** The misses at which `medium`, `hard` and `brutal` begin. */
type Cuts = [number, number, number];

const USUAL_CUTS: Cuts = [2, 4, 7];

/** More letters and more endings cost more misses. These split each language's everyday words much as in English. */
const CUTS: Partial<Record<string, Cuts>> = {
  es: [3.5, 5, 6.5],
  de: [4, 5.5, 7],
  fr: [3.5, 5, 6.5],
  it: [3, 4, 6],
  pt: [3, 5, 7.5],
  nl: [4, 6, 8],
  pl: [4.5, 6.5, 9],
};

// Among fewer words, a language's endings make no such difference.
const FULL_DICTIONARY = 20_000;

function bandBy([medium, hard, brutal]: Cuts, expectedMisses: number): Band {
  if (expectedMisses < medium) return 'easy';
  if (expectedMisses < hard) return 'medium';
  return expectedMisses < brutal ? 'hard' : 'brutal';
}

/** The band in English. */
export const bandOf = (expectedMisses: number) => bandBy(USUAL_CUTS, expectedMisses);

/** The band of a phrase that was rated against this lexicon. */
export function bandIn(lexicon: Lexicon, expectedMisses: number): Band {
  const cuts = CUTS[lexicon.alphabet.language.code];
  return bandBy(cuts && lexicon.words().size >= FULL_DICTIONARY ? cuts : USUAL_CUTS, expectedMisses);
}

/** Where the lexicon keeps this phrase, if it is a single word that the lexicon has. */
export function* findWord(
  lexicon: Lexicon,
  phrase: string,
): Work<{ table: ReplyTable; index: number } | undefined> {
  yield* lexicon.prepareWords(phrase);
  yield;
  const [word, ...more] = wordsOf(phrase, lexicon.alphabet);
  if (!word || more.length > 0) return undefined;
  const table = lexicon.words().table('_'.repeat(word.length));
  const [index] = fitting(table, spell(word, lexicon.alphabet), []);
  return index === undefined ? undefined : { table, index };
}

function* difficultiesIn(table: ReplyTable, targets: number[]): Work<Map<number, number>> {
  const ratings = new Map(targets.map((target) => [target, 0]));
  for (const { from, ...effort } of STAGES) {
    const games = affordableGames([table], effort);
    const again = [...ratings].filter(([, misses]) => misses >= from).map(([target]) => target);
    for (const [target, misses] of yield* averageMisses(table, again, games)) ratings.set(target, misses);
  }
  return ratings;
}

export function* ratePhrases(lexicon: Lexicon, phrases: readonly string[]): Work<number[]> {
  const ratings = new Map<string, number>();
  function note(phrase: string, misses: number): void {
    const rounded = Math.round(100 * misses) / 100;
    ratings.set(phrase, rounded);
    lexicon.ratings.set(phrase, rounded);
  }
  const words = new Map<ReplyTable, { phrase: string; index: number }[]>();
  for (const phrase of new Set(phrases)) {
    const known = lexicon.ratings.get(phrase);
    if (known !== undefined) {
      ratings.set(phrase, known);
      continue;
    }
    const place = yield* findWord(lexicon, phrase);
    if (place) addTo(words, place.table, { phrase, index: place.index });
    else note(phrase, yield* phraseDifficulty(lexicon, wordsOf(phrase, lexicon.alphabet)));
  }
  for (const [table, found] of words) {
    const misses = yield* difficultiesIn(
      table,
      found.map(({ index }) => index),
    );
    for (const { phrase, index } of found) note(phrase, misses.get(index) ?? 0);
  }
  return phrases.map((phrase) => ratings.get(phrase) ?? 0);
}

/** What `difficultyOf` gives for each phrase, in the same order, and far quicker than asking one by one. */
export function difficultiesOf(lexicon: Lexicon, phrases: readonly string[]): number[] {
  return finish(ratePhrases(lexicon, phrases));
}

/** The misses to expect from a guesser that draws each letter by the number of candidates that contain it. */
export function difficultyOf(lexicon: Lexicon, phrase: string): number {
  return difficultiesOf(lexicon, [phrase])[0] ?? 0;
}
