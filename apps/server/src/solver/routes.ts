import { choicesSchema } from '@hangman/protocol';
import { Router } from 'express';
import type { Lists } from '../lists/lists.ts';
import { jsonBody } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import type { SolverPool } from './pool.ts';

interface Needs {
  lists: Lists;
  solver: SolverPool;
  limiter: RateLimiter;
}

/** Says what a list can be played with, so that a form offers nothing else. */
export function choiceRoutes({ lists, solver, limiter }: Needs): Router {
  return Router().post('/:id/choices', jsonBody, async (request, response) => {
    // It rates the list's entries.
    await limiter.spend('challengeRating', request);
    const asked = validate(choicesSchema, request.body);
    const list = await lists.find(request.params.id);
    const language = asked.language ?? list.language;
    const handles = { list, dictionary: lists.dictionary(language) };
    response.json(await solver.ask('slow', 'choices', handles, { ...asked, language }));
  });
}
