/** Something worth keeping. It may grow as it is used. */
export interface Kept<T> {
  value: T;
  weigh(): number;
}

// Estimates for V8 on a 64-bit machine. A slot of an array includes its room to grow.
export const BYTES = { slot: 12, object: 48, mapEntry: 48 } as const;

export function bytesOfText(text: string | undefined): number {
  return text === undefined ? 0 : 16 + 2 * text.length;
}

/** A cache bounded by bytes. Unlike the usual kind, it holds all that one job needs, so no move starts from nothing. */
export class Memory {
  /** The least recently used first. */
  private readonly items = new Map<string, { kept: Kept<unknown>; bytes: number }>();
  private bytes = 0;

  constructor(private readonly mostBytes: number) {}

  find<T>(key: string): Kept<T> | undefined {
    return this.items.get(key)?.kept as Kept<T> | undefined;
  }

  /** Weighs what a job uses, and drops older things until all fits. */
  keep(used: ReadonlyMap<string, Kept<unknown>>): void {
    for (const [key, kept] of used) {
      this.drop(key);
      const bytes = bytesOfText(key) + kept.weigh();
      this.items.set(key, { kept, bytes });
      this.bytes += bytes;
    }
    for (const key of this.items.keys()) {
      if (this.bytes <= this.mostBytes || used.has(key)) break;
      this.drop(key);
    }
  }

  dropAll(unwanted: (key: string) => boolean): void {
    for (const key of this.items.keys()) if (unwanted(key)) this.drop(key);
  }

  private drop(key: string): void {
    this.bytes -= this.items.get(key)?.bytes ?? 0;
    this.items.delete(key);
  }
}
