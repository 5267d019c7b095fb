import type { Budget } from './budget.ts';
import { split, tellingKeys } from './families.ts';
import { type Candidates, MISS, type Shelf } from './shelf.ts';

/** A model of a suspect: picks one of the telling keys, which come commonest first. */
export type Guesser = (shelf: Shelf, candidates: Candidates, telling: readonly number[]) => number;

export const guessCommonest: Guesser = (_shelf, _candidates, telling) => telling[0] ?? 0;

/**
 * The most misses that a judge can force from this guesser, when that is more than `floor`; otherwise at
 * most `floor`. Out of budget it gives the most that it has found.
 */
export function forcedMisses(
  look: { shelf: Shelf; guesser: Guesser; budget: Budget },
  candidates: Candidates,
  keys: readonly number[],
  floor: number,
): number {
  // Every miss rules out a candidate.
  if (candidates.length - 1 <= Math.max(floor, 0) || !look.budget.spend(candidates.length + 12)) return 0;
  const telling = tellingKeys(look.shelf, candidates, keys);
  const families = split(look.shelf, candidates, look.guesser(look.shelf, candidates, telling));
  const missed = families.get(MISS);
  let most = missed ? 1 + forcedMisses(look, missed, telling, floor - 1) : 0;
  for (const [reply, family] of families) {
    if (reply !== MISS) most = Math.max(most, forcedMisses(look, family, telling, Math.max(floor, most)));
  }
  return most;
}
