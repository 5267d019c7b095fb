import { learnerQuerySchema, newSittingSchema, studySchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { bearerOf, jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, type RateLimit, type RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import type { Reports } from '../reports/reports.ts';
import type { History } from './history.ts';
import { type HomeNeeds, homeOf } from './home.ts';
import type { Practice } from './practice.ts';
import type { LearnerStore } from './store.ts';

interface Needs extends HomeNeeds {
  learnerStore: LearnerStore;
  history: History;
  practice: Practice;
  reports: Reports;
  callers: Callers;
  limiter: RateLimiter;
}

export function learnerRoutes(needs: Needs): Router {
  const { learnerStore, history, practice, reports, callers, limiter } = needs;
  // A code is short enough to guess at, so a right one waits in line as a room's does.
  const learnerOf = (request: Request) =>
    limiter.lookUp(request, () =>
      learnerStore.find(bearerOf(request), validate(learnerQuerySchema, request.query).id),
    );
  async function askerOf(request: Request, limit: RateLimit, offset = 0) {
    const learner = await learnerOf(request);
    await limiter.spend(limit, request, heldBy(learner.code));
    return { learner, offset, caller: callers.addressOf(request) };
  }

  return Router()
    .post('/learners', async (request, response) => {
      await limiter.spend('newLearner', request);
      response.status(201).json({ code: await learnerStore.add() });
    })
    .get('/learner', async (request, response) => {
      const { offset, language } = validate(studySchema, request.query);
      const asker = await askerOf(request, 'report', offset);
      response.json({
        ...(await homeOf(asker.learner, needs)),
        ...(await practice.progress(asker, language)),
      });
    })
    .delete('/learner', async (request, response) => {
      const { learner } = await askerOf(request, 'report');
      if (learner.class) throw refusal('wrong_key.teacher');
      await learnerStore.delete(learner.id);
      await reports.deleteAbandonedRooms();
      response.status(204).end();
    })
    .post('/learner/practice', jsonBody, async (request, response) => {
      const asked = validate(newSittingSchema, request.body ?? {});
      response.status(201).json(await practice.start(await askerOf(request, 'create', asked.offset), asked));
    })
    .get('/learner/practice', async (request, response) => {
      const { language } = validate(studySchema, request.query);
      response.json(await practice.last((await askerOf(request, 'report')).learner, language));
    })
    .delete('/learner/lists/:id', async (request, response) => {
      await history.putDown((await askerOf(request, 'report')).learner.id, request.params.id);
      response.status(204).end();
    });
}
