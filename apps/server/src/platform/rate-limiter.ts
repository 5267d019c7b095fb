import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@hangman/engine';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { CODE_LINE, RATE_LIMITS, RESERVES } from './limits.ts';
import type { Callers } from './network.ts';
import { refusal } from './refusals.ts';

export type RateLimit = keyof typeof RATE_LIMITS;

/** A request counts against its address. */
type Spender = string | IncomingMessage;

/** What a request may draw on once its address has used up a limit. */
export interface Reserve {
  kind: keyof typeof RESERVES;
  /** Whose reserve it is, if not the address's. It is asked only when needed, and nobody has none. */
  owner?: () => string | undefined | Promise<string | undefined>;
}

/** The reserve of whoever has this token, key or pass, which must have been checked. */
export const heldBy = (secret: string | undefined): Reserve => ({ kind: 'holder', owner: () => secret });

export interface RateLimiter {
  /** Counts one use, and refuses once there have been too many. */
  spend(limit: RateLimit, spender: Spender, reserve?: Reserve): Promise<void>;
  /**
   * Looks something up by its code. After too many wrong codes the answers to an address wait in line, right
   * ones too, or guessing would still pay. `isHolder` exempts someone who has also shown a token, key or pass.
   */
  lookUp<T>(spender: Spender, find: () => Promise<T>, isHolder?: (found: T) => boolean): Promise<T>;
}

/** For a `find` that succeeds only with a secret. */
export const NEEDS_SECRET = () => true;

export const UNLIMITED: RateLimiter = { spend: async () => {}, lookUp: (_spender, find) => find() };

const isWrongCode = (error: unknown) =>
  error instanceof Refusal &&
  (error.code.startsWith('unknown_') || error.sentence?.key === 'wrong_key.pupil');

function tooMany(limit: RateLimit, milliseconds: number): Refusal {
  const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  return refusal('rate_limited', limit, seconds);
}

function countersOf<Name extends string>(rates: Record<Name, { points: number; duration: number }>) {
  const counters = new Map<Name, RateLimiterMemory>();
  return (name: Name) => {
    const counter = counters.get(name) ?? new RateLimiterMemory(rates[name]);
    counters.set(name, counter);
    return counter;
  };
}

export function createRateLimiter(callers: Callers): RateLimiter {
  const [counterOf, reserveOf] = [countersOf(RATE_LIMITS), countersOf(RESERVES)];
  const keyOf = (spender: Spender) => (typeof spender === 'string' ? spender : callers.addressOf(spender));
  /** When each address's line will be empty. */
  const lineEnds = new LRUCache<string, number>({ max: CODE_LINE.addresses });

  async function drawOn({ kind, owner }: Reserve, limit: RateLimit, address: string): Promise<boolean> {
    const key = owner ? await owner() : address;
    if (key === undefined) return false;
    return (await reserveOf(kind).penalty(`${limit} ${key}`)).consumedPoints <= RESERVES[kind].points;
  }

  /** Only a wrong code holds up those behind it. Whoever would wait too long is refused, right or wrong. */
  async function takeTurn(address: string, wrong: boolean): Promise<void> {
    const counter = counterOf('wrongCode');
    const spent = await (wrong ? counter.penalty(address) : counter.get(address));
    if (!spent || spent.consumedPoints <= RATE_LIMITS.wrongCode.points) return;
    const wait = Math.max(0, (lineEnds.get(address) ?? 0) - performance.now());
    const fits = wait <= CODE_LINE.longestWait;
    if (fits && wrong) lineEnds.set(address, performance.now() + wait + CODE_LINE.pause);
    await sleep(Math.min(wait, CODE_LINE.longestWait), undefined, { ref: false });
    if (wrong || !fits) throw tooMany('wrongCode', CODE_LINE.longestWait);
  }

  return {
    async spend(limit, spender, reserve) {
      const key = keyOf(spender);
      const { consumedPoints, msBeforeNext } = await counterOf(limit).penalty(key);
      if (consumedPoints <= RATE_LIMITS[limit].points) return;
      if (!(reserve && (await drawOn(reserve, limit, key)))) throw tooMany(limit, msBeforeNext);
    },
    // The limit is checked after the search, so that guesses sent all at once cannot slip past it.
    async lookUp(spender, find, isHolder) {
      // The address of a request is lost once its connection has closed.
      const address = keyOf(spender);
      const found = await find().catch(async (error) => {
        await takeTurn(address, isWrongCode(error));
        throw error;
      });
      if (!isHolder?.(found)) await takeTurn(address, false);
      return found;
    },
  };
}
