import { freeSeats, seatOf } from '@hangman/engine';
import { newPlayerSchema, newRoomSchema, type RoomSummary } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { jsonBody } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import type { Reviewer } from '../solver/reviewer.ts';
import { readCode } from './code.ts';
import type { RoomFactory } from './factory.ts';
import { historyOf } from './history.ts';
import type { Rooms } from './rooms.ts';
import type { RoomStore } from './store.ts';

interface Needs {
  rooms: Rooms;
  roomStore: RoomStore;
  roomFactory: RoomFactory;
  reviewer: Reviewer;
  limiter: RateLimiter;
}

export function roomRoutes({ rooms, roomStore, roomFactory, reviewer, limiter }: Needs): Router {
  const roomOf = (request: Request<{ code: string }>) =>
    limiter.lookUp(request, async () => rooms.read(readCode(request.params.code)));

  async function recordOf(request: Request<{ code: string; number: string }>) {
    const room = await roomOf(request);
    const number = /^\d{1,9}$/.test(request.params.number) ? Number(request.params.number) : 0;
    const [record] = await historyOf(room, roomStore, number, number);
    if (!record) throw refusal('unknown_round');
    return record;
  }

  return Router()
    .post('/', jsonBody, async (request, response) => {
      await limiter.spend('create', request);
      const { name, role, settings } = validate(newRoomSchema, request.body);
      response.status(201).json(await roomFactory.create(name, role, { settings: settings ?? {} }));
    })
    .get('/:code', async (request, response) => {
      const room = await roomOf(request);
      const { code, locked } = room;
      const host = seatOf(room, room.host)?.name;
      response.json({ code, host, freeSeats: freeSeats(room), locked } satisfies RoomSummary);
    })
    .post('/:code/players', jsonBody, async (request, response) => {
      await limiter.spend('join', request);
      const { code } = await roomOf(request);
      const newcomer = validate(newPlayerSchema, request.body);
      response.status(201).json({ token: await roomFactory.join(code, newcomer) });
    })
    .get('/:code/rounds', async (request, response) => {
      const records = await historyOf(await roomOf(request), roomStore);
      response.json({ rounds: records.map(({ round }) => round) });
    })
    .get('/:code/rounds/:number', async (request, response) => {
      response.json((await recordOf(request)).round);
    })
    .get('/:code/rounds/:number/review', async (request, response) => {
      await limiter.spend('review', request);
      response.json(await reviewer.review(await recordOf(request)));
    });
}
