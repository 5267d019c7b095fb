import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Log, problemOf } from './log.ts';

export type Chore = [everyMilliseconds: number, work: () => unknown];

/** Repeats each chore, never two runs of it at once. The result stops them, and waits for those under way. */
export function startChores(chores: Chore[], log: Log): () => Promise<void> {
  const stop = new AbortController();
  setMaxListeners(chores.length, stop.signal);
  const loops = chores.map(async ([every, work]) => {
    let failing = false;
    while (await sleep(every, true, { signal: stop.signal }).catch(() => false)) {
      try {
        await work();
        failing = false;
      } catch (error) {
        // An outage is logged when it begins, not several times a second.
        if (!failing) problemOf(error, log);
        failing = true;
      }
    }
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}
