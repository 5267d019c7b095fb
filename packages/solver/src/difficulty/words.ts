import { seededRandom } from '@hangman/engine';
import { addTo, drawIndex, sample, sum, zeros } from '../collections.ts';
import { countHits, split } from '../families.ts';
import { type Candidates, MISS, type ReplyTable } from '../reply-table.ts';
import type { Work } from '../work.ts';

/** One game of the randomised guesser: the draw, in [0, 1), that picks each of its guesses. */
export type Game = readonly number[];

const FEWEST_GAMES = 4;
// A position with fewer candidates is played out in one step.
const CROWDED = 200;

/** Games are fewer on crowded tables, so that a rating takes about as long on any. */
export function affordableGames(
  tables: ReplyTable[],
  { most, cells }: { most: number; cells: number },
): number {
  const affordable = Math.floor(cells / sum(tables.map(({ replies }) => replies.length)));
  return Math.max(FEWEST_GAMES, Math.min(most, affordable));
}

/** Games whose draws at each guess are spread evenly, which steadies their average. */
export function drawGames(count: number, guesses: number): Game[] {
  const random = seededRandom(`difficulty ${count}`);
  const even = zeros(count).map((_, index) => (index + 0.5) / count);
  const draws = zeros(guesses).map(() => sample(even, count, random));
  return even.map((_, game) => draws.map((column) => column[game] ?? 0));
}

/**
 * The average misses for each target. All games and all targets share one walk of the game tree, and a
 * target's figure does not depend on which others are asked for.
 */
export function* averageMisses(
  table: ReplyTable,
  targets: Candidates,
  gameCount: number,
): Work<Map<number, number>> {
  const misses = new Map(targets.map((target) => [target, 0]));

  const crowded: Parameters<typeof walk>[] = [];

  function walk(candidates: Candidates, followed: Candidates, games: Game[], tried: number[]): void {
    if (candidates.length === 1) return;
    const weights = countHits(table, candidates);
    for (const key of tried) weights[key] = 0;
    const byKey = new Map<number, Game[]>();
    for (const game of games) addTo(byKey, drawIndex(weights, game[tried.length] ?? 0), game);
    for (const [key, alike] of byKey) {
      const after = [...tried, key];
      const families = split(table, candidates, key);
      for (const [reply, kept] of followed.length === candidates.length
        ? families
        : split(table, followed, key)) {
        if (reply === MISS)
          for (const target of kept) misses.set(target, (misses.get(target) ?? 0) + alike.length);
        const family = families.get(reply) ?? [];
        if (family.length < CROWDED) walk(family, kept, alike, after);
        else crowded.push([family, kept, alike, after]);
      }
    }
  }

  const everything = table.phrases.map((_, index) => index);
  if (targets.length > 0)
    crowded.push([everything, targets, drawGames(gameCount, table.alphabet.keys.length), []]);
  for (let position = crowded.pop(); position; position = crowded.pop()) {
    walk(...position);
    yield;
  }
  return new Map([...misses].map(([target, total]) => [target, total / gameCount]));
}
