import { freeSeats, lastOpenRound, seatOf } from '@hangman/engine';
import { newPlayerSchema, newRoomSchema, type RoomSummary } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { refusal } from '../refusals.ts';
import { readCode } from '../rooms/code.ts';
import type { Lobby } from '../rooms/lobby.ts';
import type { Services } from '../services.ts';
import { validate } from '../validate.ts';
import { jsonBody } from './requests.ts';

export function roomRoutes({ rooms, roomStore, rates, callers, analyst }: Services, lobby: Lobby): Router {
  const roomOf = (request: Request<{ code: string }>) =>
    rates.lookUp(callers.addressOf(request), async () => rooms.read(readCode(request.params.code)));

  async function recordOf(request: Request<{ code: string; number: string }>) {
    const room = await roomOf(request);
    const number = /^\d{1,9}$/.test(request.params.number) ? Number(request.params.number) : 0;
    const [record] = await roomStore.rounds(room.code, number, Math.min(number, lastOpenRound(room)));
    if (!record) throw refusal('unknown_round');
    return record;
  }

  return Router()
    .post('/', jsonBody, async (request, response) => {
      await rates.spend('create', callers.addressOf(request));
      const { name, role, settings } = validate(newRoomSchema, request.body);
      response.status(201).json(await lobby.create(name, role, { settings: settings ?? {} }));
    })
    .get('/:code', async (request, response) => {
      const room = await roomOf(request);
      const { code, locked } = room;
      const host = seatOf(room, room.host)?.name;
      response.json({ code, host, freeSeats: freeSeats(room), locked } satisfies RoomSummary);
    })
    .post('/:code/players', jsonBody, async (request, response) => {
      await rates.spend('join', callers.addressOf(request));
      const { code } = await roomOf(request);
      const { name, role } = validate(newPlayerSchema, request.body);
      response.status(201).json({ token: await lobby.join(code, name, role ?? undefined) });
    })
    .get('/:code/rounds', async (request, response) => {
      const room = await roomOf(request);
      const records = await roomStore.rounds(room.code, 1, lastOpenRound(room));
      response.json({ rounds: records.map(({ round }) => round) });
    })
    .get('/:code/rounds/:number', async (request, response) => {
      response.json((await recordOf(request)).round);
    })
    .get('/:code/rounds/:number/review', async (request, response) => {
      await rates.spend('review', callers.addressOf(request));
      response.json(await analyst.review(await recordOf(request)));
    });
}
