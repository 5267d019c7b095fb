import { learnerQuerySchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { bearerOf } from '../platform/http/requests.ts';
import { heldBy, type RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { type HomeNeeds, homeOf } from './home.ts';
import type { LearnerStore } from './store.ts';

interface Needs extends HomeNeeds {
  learnerStore: LearnerStore;
  limiter: RateLimiter;
}

export function learnerRoutes(needs: Needs): Router {
  const { learnerStore, limiter } = needs;
  // A code is short enough to guess at, so a right one waits in line as a room's does.
  const learnerOf = (request: Request) =>
    limiter.lookUp(request, () =>
      learnerStore.find(bearerOf(request), validate(learnerQuerySchema, request.query).id),
    );

  return Router()
    .post('/learners', async (request, response) => {
      await limiter.spend('newLearner', request);
      response.status(201).json({ code: await learnerStore.add() });
    })
    .get('/learner', async (request, response) => {
      const learner = await learnerOf(request);
      await limiter.spend('report', request, heldBy(learner.code));
      response.json(await homeOf(learner, needs));
    });
}
