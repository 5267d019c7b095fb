import type { Budget } from './budget.ts';
import { split, tellingKeys } from './families.ts';
import type { Field } from './puzzle.ts';
import { MISS } from './reply-table.ts';

/**
 * The most misses that a judge can force from a suspect who always guesses the letter in most candidates,
 * when that is more than `floor`; otherwise at most `floor`. Out of budget, it is the most found so far.
 */
export function forcedMisses(
  { table, candidates }: Field,
  keys: readonly number[],
  floor: number,
  budget: Budget,
): number {
  // Every miss rules out a candidate.
  if (candidates.length - 1 <= Math.max(floor, 0) || !budget.visit(candidates.length)) return 0;
  const telling = tellingKeys(table, candidates, keys);
  const families = split(table, candidates, telling[0] ?? 0);
  const missed = families.get(MISS);
  let most = missed ? 1 + forcedMisses({ table, candidates: missed }, telling, floor - 1, budget) : 0;
  for (const [reply, family] of families) {
    if (reply === MISS) continue;
    most = Math.max(
      most,
      forcedMisses({ table, candidates: family }, telling, Math.max(floor, most), budget),
    );
  }
  return most;
}
