import type { Refusal } from '@hangman/engine';

/** What a millisecond costs each kind of work, the most urgent first. So moves go first, and yet nothing starves. */
const COSTS = { move: 1, preparation: 4, background: 8 } as const;

export type Urgency = keyof typeof COSTS;

/** What a step gives when its job has more to do. */
export const UNFINISHED = Symbol('unfinished');

interface Job {
  caller: string;
  urgency: Urgency;
  step(): Promise<unknown>;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** Shares time out: whoever has lately had the least goes next. */
class Shares<Key> {
  private readonly debts = new Map<Key, number>();

  /** Of equals, the first. */
  next(waiting: Iterable<Key>): Key | undefined {
    let [chosen, least]: [Key | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
    for (const key of waiting) {
      const debt = this.debts.get(key) ?? 0;
      if (debt < least) [chosen, least] = [key, debt];
    }
    for (const [key, debt] of this.debts) {
      if (debt > least) this.debts.set(key, debt - least);
      else this.debts.delete(key);
    }
    return chosen;
  }

  charge(key: Key, amount: number): void {
    this.debts.set(key, (this.debts.get(key) ?? 0) + amount);
  }
}

interface Rules {
  /** Jobs of one caller. */
  longest: number;
  full(): Refusal;
  /** Whether an unfinished job makes way for its caller's others. If not, a caller has only one of each urgency in hand. */
  interleaves: boolean;
}

const newTier = () => ({ lines: new Map<string, Job[]>(), shares: new Shares<string>() });

/** Runs one step of one job at a time, and gives each caller an equal share of the time. */
export class FairQueue {
  private readonly tiers = { move: newTier(), preparation: newTier(), background: newTier() };
  private readonly shares = new Shares<Urgency>();
  private readonly counts = new Map<string, number>();
  private working?: Promise<void>;
  private closed?: Refusal;

  constructor(private readonly rules: Rules) {}

  /** `step` is called again for as long as it gives UNFINISHED. */
  run<T>(caller: string, urgency: Urgency, step: () => Promise<T | typeof UNFINISHED>): Promise<T> {
    const count = this.counts.get(caller) ?? 0;
    if (this.closed || count >= this.rules.longest) return Promise.reject(this.closed ?? this.rules.full());
    this.counts.set(caller, count + 1);
    return new Promise((resolve, reject) => {
      this.lineOf({ caller, urgency }).push({ caller, urgency, step, resolve, reject });
      this.working ??= this.work();
    });
  }

  /** Waits until every job has been answered. */
  async drain(): Promise<void> {
    await this.working;
  }

  /** From now on each job is given this refusal in place of its next step. */
  close(refusal: Refusal): void {
    this.closed = refusal;
  }

  private async work(): Promise<void> {
    for (let job = this.next(); job; job = this.next()) {
      const { caller, urgency } = job;
      const began = performance.now();
      await this.takeStep(job);
      const took = performance.now() - began;
      this.shares.charge(urgency, took * COSTS[urgency]);
      this.tiers[urgency].shares.charge(caller, took);
    }
    this.working = undefined;
  }

  private next(): Job | undefined {
    const waiting = (Object.keys(COSTS) as Urgency[]).filter((each) => this.tiers[each].lines.size > 0);
    const urgency = this.shares.next(waiting);
    if (!urgency) {
      // With nobody waiting, all debts are forgotten.
      for (const { shares } of Object.values(this.tiers)) shares.next([]);
      return undefined;
    }
    const { lines, shares } = this.tiers[urgency];
    const caller = shares.next(lines.keys()) ?? '';
    const job = lines.get(caller)?.shift();
    if (lines.get(caller)?.length === 0) lines.delete(caller);
    return job;
  }

  private async takeStep(job: Job): Promise<void> {
    try {
      if (this.closed) throw this.closed;
      const answer = await job.step();
      if (answer === UNFINISHED) return this.putBack(job);
      job.resolve(answer);
    } catch (error) {
      job.reject(error);
    }
    const others = (this.counts.get(job.caller) ?? 1) - 1;
    if (others > 0) this.counts.set(job.caller, others);
    else this.counts.delete(job.caller);
  }

  private putBack(job: Job): void {
    if (!this.rules.interleaves) return void this.lineOf(job).unshift(job);
    // A move that takes more than one step is building something, which quick moves need not wait for.
    if (job.urgency === 'move') job.urgency = 'preparation';
    this.lineOf(job).push(job);
  }

  private lineOf({ caller, urgency }: Pick<Job, 'caller' | 'urgency'>): Job[] {
    const { lines } = this.tiers[urgency];
    const line = lines.get(caller) ?? [];
    lines.set(caller, line);
    return line;
  }
}
