import { assignmentChangeSchema, newAssignmentSchema, pupilSchema, readerSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import type { ClassStore } from '../classes/store.ts';
import type { LearnerStore } from '../learners/store.ts';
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
  classStore: ClassStore;
  learnerStore: LearnerStore;
  callers: Callers;
  limiter: RateLimiter;
}

const readerIn = ({ body }: Request) => validate(readerSchema, body ?? {});

export function assignmentRoutes({
  assignments,
  listStore,
  starts,
  classStore,
  learnerStore,
  callers,
  limiter,
}: Needs): Router {
  const assignmentOf = (request: Request<{ id: string }>) =>
    limiter.lookUp(request, () => assignments.find(request.params.id));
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
      if (asked.class) await classStore.open(asked.class.id, asked.class.key);
      await limiter.spend(
        'create',
        request,
        own ? { kind: 'maker', owner: () => own.id } : { kind: 'lesson' },
      );
      response.status(201).json(await assignments.create(asked, callers.addressOf(request)));
    })
    .get('/assignments/:id', async (request, response) => {
      response.json(summaryOf(await assignmentOf(request)));
    })
    .patch('/assignments/:id', jsonBody, async (request, response) => {
      const change = validate(assignmentChangeSchema, request.body);
      const changed = () => assignments.change(request.params.id, bearerOf(request), change);
      response.json(summaryOf(await limiter.lookUp(request, changed, NEEDS_SECRET)));
    })
    .post('/assignments/:id/rooms', jsonBody, async (request, response) => {
      const assignment = await assignmentOf(request);
      if (assignment.class) {
        const pupil = await limiter.lookUp(request, () =>
          learnerStore.pupilOf(assignment.class, bearerOf(request)),
        );
        await limiter.spend('create', request, heldBy(pupil.code));
        return void response.status(201).json(await starts.resume(assignment, pupil, readerIn(request)));
      }
      await limiter.spend('create', request, { kind: 'homework' });
      response.status(201).json(await starts.begin(assignment, validate(pupilSchema, request.body)));
    })
    .get('/rooms/:code/homework', async (request, response) => {
      const start = await startOf(request);
      await limiter.spend('report', request, heldBy(bearerOf(request)));
      response.json(await starts.progress(start, validate(readerSchema, request.query)));
    })
    .post('/rooms/:code/practice', jsonBody, async (request, response) => {
      const start = await startOf(request);
      // Not by token, as each practice brings a new one.
      await limiter.spend('create', request, { kind: 'maker', owner: () => start.id });
      response.status(201).json(await starts.practise(start, readerIn(request)));
    });
}
