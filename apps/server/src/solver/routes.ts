import { choicesSchema } from '@hangman/protocol';
import { choicesIn } from '@hangman/solver';
import { Router } from 'express';
import type { Lists } from '../lists/lists.ts';
import { jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import type { SolverPool } from './pool.ts';

interface Needs {
  lists: Lists;
  solverFor(caller: string): SolverPool;
  callers: Callers;
  limiter: RateLimiter;
}

/** Says what a list can be played with, so that a form offers nothing else. */
export function choiceRoutes({ lists, solverFor, callers, limiter }: Needs): Router {
  return Router().post('/:id/choices', jsonBody, async (request, response) => {
    // It rates the list's entries.
    await limiter.spend('challengeRating', request);
    const asked = validate(choicesSchema, request.body);
    const words = solverFor(callers.addressOf(request)).over(lists);
    response.json(await choicesIn(words, request.params.id, asked));
  });
}
