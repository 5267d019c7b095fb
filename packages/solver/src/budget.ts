export interface SearchLimits {
  /** How many candidates the search may look at. The same work always gives the same answer. */
  work?: number;
  /** Asked now and then. Once it says yes, the search gives its best answer so far. */
  expired?: () => boolean;
}

// What a visit costs beyond its candidates.
const WORK_PER_VISIT = 6;
const WORK_BETWEEN_CLOCK_CHECKS = 5000;

export class Budget {
  private left: number;
  private nextCheck: number;
  private readonly expired: (() => boolean) | undefined;
  /** The clock cut the search short, so its answer is not repeatable. */
  timedOut = false;

  constructor({ work, expired }: SearchLimits, usualWork: number) {
    this.left = work ?? usualWork;
    this.nextCheck = this.left;
    this.expired = expired;
  }

  get spent(): boolean {
    return this.left < 0 || this.timedOut;
  }

  /** Pays for a look at this many candidates, and says whether the budget covers it. */
  visit(candidates: number): boolean {
    this.left -= candidates + WORK_PER_VISIT;
    if (this.left <= this.nextCheck && !this.spent) {
      this.nextCheck = this.left - WORK_BETWEEN_CLOCK_CHECKS;
      this.timedOut = this.expired?.() ?? false;
    }
    return !this.spent;
  }
}
