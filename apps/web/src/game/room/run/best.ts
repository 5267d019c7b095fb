import { listIdOf, type RunView, type View } from '@hangman/engine';
import { roundKey } from '../../../lib/record.ts';
import { stored } from '../../../lib/storage.ts';

const MOST_KEPT = 20;

export const bestRuns = stored('best-runs');

/** The best score under a run's rules, and whether this run is the one that reached it. */
export function bestFor(code: string, { rules, from }: RunView) {
  const best = bestRuns.get().find(({ id }) => id === String(rules));
  return { score: best?.score ?? 0, isNew: best?.run === roundKey(code, from) };
}

/** A score counts as it rises, so leaving a run loses nothing that it has earned. */
export function keepBest({ code, run, settings, listName, standInList }: View) {
  if (!run || run.score <= bestFor(code, run).score) return;
  const { lives, misses, judge, list } = settings;
  const best = {
    id: String(run.rules),
    score: run.score,
    run: roundKey(code, run.from),
    lives,
    misses,
    list: { id: list === undefined ? undefined : (standInList ?? listIdOf({ judge, list })), name: listName },
  };
  bestRuns.set([best, ...bestRuns.get().filter(({ id }) => id !== best.id)].slice(0, MOST_KEPT));
}
