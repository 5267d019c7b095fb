import type { Caps } from './limits.ts';
import type { Log } from './log.ts';

export type Cap = { [Name in keyof Caps]: Caps[Name] extends number ? Name : never }[keyof Caps];

const NEARLY_FULL = 0.9;
const WARN_EVERY = 60 * 60_000;
/** A reading stands this long unless a higher one comes, since a cap on each room or homework has many. */
const READING_KEPT = 50_000;

/** How near the server is to each of its caps, so that an operator hears of it before people are refused. */
export class Fullness {
  private readonly readings = new Map<Cap, { share: number; at: number }>();
  private readonly warnedAt = new Map<Cap, number>();

  constructor(
    private readonly caps: Caps,
    private readonly log: Log,
  ) {}

  /** Says whether there is no space left. */
  note(cap: Cap, used: number): boolean {
    const [limit, at] = [this.caps[cap], performance.now()];
    const share = used / limit;
    const before = this.readings.get(cap);
    if (!before || share >= before.share || at - before.at > READING_KEPT)
      this.readings.set(cap, { share, at });
    if (share >= NEARLY_FULL && at - (this.warnedAt.get(cap) ?? -Infinity) > WARN_EVERY) {
      this.warnedAt.set(cap, at);
      this.log.warn({ cap, used, limit }, 'nearly full');
    }
    return used >= limit;
  }

  shares(): [Cap, number][] {
    const isStale = (at: number) => performance.now() - at > 3 * READING_KEPT;
    return [...this.readings].map(([cap, { share, at }]) => [cap, isStale(at) ? 0 : share]);
  }
}
