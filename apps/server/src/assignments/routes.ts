import type { Room } from '@hangman/engine';
import { newAssignmentSchema, pupilSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import type { ListStore } from '../lists/store.ts';
import { bearerOf, checkKey, jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, NEEDS_SECRET, type RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import { seatWith } from '../rooms/access.ts';
import { readCode } from '../rooms/code.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { type Assignments, summaryOf } from './assignments.ts';

interface Needs {
  assignments: Assignments;
  listStore: ListStore;
  rooms: Rooms;
  callers: Callers;
  limiter: RateLimiter;
}

export function assignmentRoutes({ assignments, listStore, rooms, callers, limiter }: Needs): Router {
  const ownRoomOf = (request: Request<{ code: string }>): Promise<Room> =>
    limiter.lookUp(
      request,
      async () => {
        const room = await rooms.read(readCode(request.params.code));
        if (!seatWith(room, bearerOf(request))) throw refusal('wrong_key');
        return room;
      },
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
      const { name } = validate(pupilSchema, request.body);
      response.status(201).json(await assignments.start(assignment, name));
    })
    .get('/rooms/:code/homework', async (request, response) => {
      const room = await ownRoomOf(request);
      await limiter.spend('report', request, heldBy(bearerOf(request)));
      response.json(await assignments.progress(room));
    })
    .post('/rooms/:code/practice', async (request, response) => {
      const room = await ownRoomOf(request);
      // Not by token, as each practice brings a new one.
      await limiter.spend('create', request, { kind: 'maker', owner: () => room.assignment?.pupil });
      response.status(201).json(await assignments.practise(room));
    });
}
