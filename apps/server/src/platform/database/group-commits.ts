/** A commit costs as much as several moves, so a busy server leaves this many milliseconds between two. */
const COMMIT_GAP = 2;

/** Gathers writes, so that one commit serves all that are waiting. A write to a quiet server does not wait. */
export function groupCommits<Write>(commit: (batch: Write[]) => void) {
  let waiting: Write[] = [];
  let flushedAt = 0;

  function flush(): void {
    const batch = waiting;
    waiting = [];
    flushedAt = performance.now();
    if (batch.length > 0) commit(batch);
  }

  function add(write: Write): void {
    if (waiting.push(write) > 1) return;
    const wait = Math.floor(flushedAt + COMMIT_GAP - performance.now());
    if (wait > 0) setTimeout(flush, wait);
    else setImmediate(flush);
  }

  return { add, flush };
}
