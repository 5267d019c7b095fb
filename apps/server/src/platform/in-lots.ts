import { setImmediate as nextTurn } from 'node:timers/promises';

const LOT_MILLISECONDS = 4;

/**
 * Works through many things, and gives what each came to, if anything. SQLite answers on this thread, so moves get
 * turns meanwhile.
 */
export async function inLots<Item, T>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<T | undefined> | T | undefined,
): Promise<T[]> {
  const done: T[] = [];
  let began = performance.now();
  for (const item of items) {
    const thing = await work(item);
    if (thing) done.push(thing);
    if (performance.now() - began < LOT_MILLISECONDS) continue;
    await nextTurn();
    began = performance.now();
  }
  return done;
}

/** Works on `most` things side by side, and then on the next. Their writes share a commit, which must stay short. */
export async function fewAtATime<Item>(
  items: Item[],
  most: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let from = 0; from < items.length; from += most)
    await Promise.all(items.slice(from, from + most).map(work));
}
