/**
 * A commit costs as much as several moves, so the more the last batch served, the longer the next waits for company.
 * In milliseconds; nobody can feel the longest.
 */
export const gapWhenBusy = (served: number) => Math.min(4 * (served - 1), 8);

/** Gathers what is added in one turn of the event loop, or in the gap after the last batch, and serves it at once. */
export function batches<Item>(serve: (batch: Item[]) => void, gapAfter = (_served: number) => 0) {
  let waiting: Item[] = [];
  let nextAt = 0;

  function flush(): void {
    const batch = waiting;
    waiting = [];
    nextAt = performance.now() + gapAfter(batch.length);
    if (batch.length > 0) serve(batch);
  }

  function add(item: Item): void {
    if (waiting.push(item) > 1) return;
    const wait = Math.floor(nextAt - performance.now());
    if (wait > 0) setTimeout(flush, wait);
    else setImmediate(flush);
  }

  return { add, flush };
}
