/** Slow work, which yields wherever it can be put aside for something more urgent. */
export type Work<T> = Generator<void, T, void>;

const ITEMS_IN_A_STEP = 250;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function* forEach<T>(items: readonly T[], visit: (item: T, index: number) => void): Work<void> {
  for (let index = 0; index < items.length; index++) {
    visit(items[index] as T, index);
    if ((index + 1) % ITEMS_IN_A_STEP === 0) yield;
  }
}

/** Work that is done once. Whoever needs it carries it on from where the last one left it. */
export class SharedWork<T> {
  private state: { start: () => Work<T>; work?: Work<T> } | { value: T };

  constructor(start: () => Work<T>) {
    this.state = { start };
  }

  get result(): T | undefined {
    return 'value' in this.state ? this.state.value : undefined;
  }

  *join(): Work<T> {
    while ('start' in this.state) {
      const { start, work = start() } = this.state;
      // Work that throws is begun again by the next to ask.
      this.state = { start };
      const step = work.next();
      this.state = step.done ? { value: step.value } : { start, work };
      if (!step.done) yield;
    }
    return this.state.value;
  }
}
