import { newAssignmentSchema, pupilSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import type { ListStore } from '../lists/store.ts';
import { bearerOf, checkKey, jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, NEEDS_SECRET, type RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { readCode } from '../rooms/code.ts';
import { type Assignments, summaryOf } from './assignments.ts';
import type { Starts } from './starts.ts';

interface Needs {
  assignments: Assignments;
  listStore: ListStore;
  starts: Starts;
  callers: Callers;
  limiter: RateLimiter;
}

export function assignmentRoutes({ assignments, listStore, starts, callers, limiter }: Needs): Router {
  const startOf = (request: Request<{ code: string }>) =>
    limiter.lookUp(
      request,
      async () => starts.find(readCode(request.params.code), bearerOf(request)),
      NEEDS_SECRET,
    );

  return Router()
    .post('/assignments', jsonBody, async (request, response) => {
      const asked = validate(newAssignmentSchema, request.body);
      const own = await listStore.list(asked.list);
      if (own) checkKey(request, own.keyHash);
      await limiter.spend(
        'create',
        request,
        own ? { kind: 'maker', owner: () => own.id } : { kind: 'lesson' },
      );
      response.status(201).json(await assignments.create(asked, callers.addressOf(request)));
    })
    .get('/assignments/:id', async (request, response) => {
      response.json(summaryOf(await assignments.find(request.params.id)));
    })
    .post('/assignments/:id/rooms', jsonBody, async (request, response) => {
      const assignment = await assignments.find(request.params.id);
      await limiter.spend('create', request, { kind: 'homework' });
      response.status(201).json(await starts.begin(assignment, validate(pupilSchema, request.body)));
    })
    .get('/rooms/:code/homework', async (request, response) => {
      const start = await startOf(request);
      await limiter.spend('report', request, heldBy(bearerOf(request)));
      response.json(await starts.progress(start));
    })
    .post('/rooms/:code/practice', async (request, response) => {
      const start = await startOf(request);
      // Not by token, as each practice brings a new one.
      await limiter.spend('create', request, { kind: 'maker', owner: () => start.id });
      response.status(201).json(await starts.practise(start));
    });
}
