import { setImmediate as nextTurn } from 'node:timers/promises';

const LOT = 20;

/** Looks many things up, and leaves out those not found. SQLite answers on this thread, so moves get turns meanwhile. */
export async function inLots<Item, T>(
  items: Item[],
  find: (item: Item) => Promise<T | undefined>,
): Promise<T[]> {
  const found: T[] = [];
  for (const [index, item] of items.entries()) {
    const thing = await find(item);
    if (thing) found.push(thing);
    if ((index + 1) % LOT === 0) await nextTurn();
  }
  return found;
}
