/** A node keeps its latest items in memory, to repeat them. */
const KEPT = 5_000;

export type Numbered<Item> =
  /** `items` count up from `first`, each with its age in milliseconds. The sender has none before `oldest`. */
  | { node: string; oldest: number; first: number; items: [item: Item, age: number][] }
  /** Asks a node to repeat its items. */
  | { node: string; repeatFrom: number };

/** Brings each node's items to every other once and in order, over a channel that may lose messages. */
export class Sequence<Item> {
  private readonly startedAt = performance.now();
  private readonly kept: [item: Item, addedAt: number][] = [];
  private next = 0;
  /** For each other node, the number that is due. A silent node may come back, so none is forgotten. */
  private readonly due = new Map<string, number>();

  constructor(
    private readonly node: string,
    private readonly send: (message: Numbered<Item>) => void,
  ) {}

  add(item: Item): void {
    if (this.kept.push([item, performance.now()]) > KEPT) this.kept.shift();
    this.sendFrom(this.next++);
  }

  /** Sends only the next number. A node that is behind answers by asking for the rest. */
  pulse(): void {
    this.sendFrom(this.next);
  }

  /** Gives the items that are new. */
  hear(message: Numbered<Item>): Item[] {
    if ('repeatFrom' in message) {
      if (message.node === this.node) this.sendFrom(message.repeatFrom);
      return [];
    }
    const { node, oldest, first, items } = message;
    const due = Math.max(oldest, this.due.get(node) ?? 0);
    const fresh = first > due ? [] : items.slice(due - first);
    this.due.set(node, due + fresh.length);
    if (first > due && items.length === 0) this.send({ node, repeatFrom: due });
    // What is older than this node is not for its players, who may have had it from another.
    return fresh.filter(([, age]) => age <= performance.now() - this.startedAt).map(([item]) => item);
  }

  private sendFrom(number: number): void {
    const oldest = this.next - this.kept.length;
    const first = Math.max(number, oldest);
    const items = this.kept
      .slice(first - oldest)
      .map(([item, addedAt]): [Item, number] => [item, Math.floor(performance.now() - addedAt)]);
    this.send({ node: this.node, oldest, first, items });
  }
}
