import { Refusal } from '@hangman/engine';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RATES } from './limits.ts';
import { refusal } from './refusals.ts';

export type Rate = keyof typeof RATES;

export interface Rates {
  /** Counts one use, and refuses once there have been too many. */
  spend(rate: Rate, key: string): Promise<void>;
  /** Looks something up by its code. Past the limit a right code is refused too, or guessing would still pay. */
  lookUp<T>(address: string, find: () => Promise<T>): Promise<T>;
}

export const NO_RATES: Rates = { spend: async () => {}, lookUp: (_address, find) => find() };

function tooMany(rate: Rate, milliseconds: number): Refusal {
  const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  return refusal('rate_limited', rate, seconds);
}

export function createRates(): Rates {
  const limiters = new Map<Rate, RateLimiterMemory>();
  function limiterOf(rate: Rate): RateLimiterMemory {
    const limiter = limiters.get(rate) ?? new RateLimiterMemory(RATES[rate]);
    limiters.set(rate, limiter);
    return limiter;
  }
  return {
    async spend(rate, key) {
      const { consumedPoints, msBeforeNext } = await limiterOf(rate).penalty(key);
      if (consumedPoints > RATES[rate].points) throw tooMany(rate, msBeforeNext);
    },
    async lookUp(address, find) {
      const limiter = limiterOf('wrongCode');
      const spent = await limiter.get(address);
      if (spent && spent.remainingPoints === 0) throw tooMany('wrongCode', spent.msBeforeNext);
      try {
        return await find();
      } catch (error) {
        if (error instanceof Refusal && error.code.startsWith('unknown_')) await limiter.penalty(address);
        throw error;
      }
    },
  };
}
