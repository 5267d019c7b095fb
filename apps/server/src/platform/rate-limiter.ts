import type { IncomingMessage } from 'node:http';
import { Refusal } from '@hangman/engine';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RATE_LIMITS } from './limits.ts';
import type { Callers } from './network.ts';
import { refusal } from './refusals.ts';

export type RateLimit = keyof typeof RATE_LIMITS;

/** A request counts against its address. */
type Spender = string | IncomingMessage;

export interface RateLimiter {
  /** Counts one use, and refuses once there have been too many. */
  spend(limit: RateLimit, spender: Spender): Promise<void>;
  /** Looks something up by its code. Past the limit a right code is refused too, or guessing would still pay. */
  lookUp<T>(spender: Spender, find: () => Promise<T>): Promise<T>;
}

export const UNLIMITED: RateLimiter = { spend: async () => {}, lookUp: (_spender, find) => find() };

function tooMany(limit: RateLimit, milliseconds: number): Refusal {
  const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  return refusal('rate_limited', limit, seconds);
}

export function createRateLimiter(callers: Callers): RateLimiter {
  const counters = new Map<RateLimit, RateLimiterMemory>();
  const keyOf = (spender: Spender) => (typeof spender === 'string' ? spender : callers.addressOf(spender));
  function counterOf(limit: RateLimit): RateLimiterMemory {
    const counter = counters.get(limit) ?? new RateLimiterMemory(RATE_LIMITS[limit]);
    counters.set(limit, counter);
    return counter;
  }
  return {
    async spend(limit, spender) {
      const { consumedPoints, msBeforeNext } = await counterOf(limit).penalty(keyOf(spender));
      if (consumedPoints > RATE_LIMITS[limit].points) throw tooMany(limit, msBeforeNext);
    },
    async lookUp(spender, find) {
      const [counter, key] = [counterOf('wrongCode'), keyOf(spender)];
      const spent = await counter.get(key);
      if (spent && spent.remainingPoints === 0) throw tooMany('wrongCode', spent.msBeforeNext);
      try {
        return await find();
      } catch (error) {
        if (error instanceof Refusal && error.code.startsWith('unknown_')) await counter.penalty(key);
        throw error;
      }
    },
  };
}

/** For a `find` that needs a secret as well as a code. Its holder is not held to others' wrong codes. */
export function lookUpAsKeyHolder<T>(
  limiter: RateLimiter,
  spender: Spender,
  find: () => Promise<T>,
): Promise<T> {
  return find().catch(() => limiter.lookUp(spender, find));
}
