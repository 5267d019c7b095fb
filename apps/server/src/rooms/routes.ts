import {
  applyCommand,
  freeSeats,
  isHostOrCreator,
  isLesson,
  modeOf,
  type Room,
  type RoundRecord,
  roundAsPlayedBy,
  seatOf,
  settingsFrom,
  takesWatchers,
  type World,
  withOwnResults,
} from '@hangman/engine';
import {
  newPlayerSchema,
  newRoomSchema,
  onwardSchema,
  type ProjectorPass,
  type RoomSummary,
  seatRequestSchema,
} from '@hangman/protocol';
import { type Request, Router } from 'express';
import { bearerOf, jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, type RateLimit, type RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { newSecret } from '../platform/secrets.ts';
import { validate } from '../platform/validate.ts';
import type { Reviewer } from '../solver/reviewer.ts';
import { checkMayWatch, isProjectorPass, isSecretOf, projectorPassOf, seatWith } from './access.ts';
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
  callers: Callers;
  limiter: RateLimiter;
  worldOf(code: string): World;
  isForClass(room: Room): Promise<boolean>;
}

/** Where names are dealt, none need be sent. */
const arrivalIn = ({ settings }: Room, { body }: Request) =>
  settings.dealtNames ? { name: '', ...body } : body;

export function roomRoutes(needs: Needs): Router {
  const { rooms, roomStore, roomFactory, reviewer, callers, limiter, worldOf, isForClass } = needs;
  const roomOf = (request: Request<{ code: string }>) =>
    limiter.lookUp(
      request,
      async () => rooms.read(readCode(request.params.code)),
      (room) => isSecretOf(room, bearerOf(request)),
    );

  /** A wrong code is refused first, so that it takes nothing from those who have a right one. */
  async function roomToEnter(limit: RateLimit, request: Request<{ code: string }>): Promise<Room> {
    const room = await roomOf(request);
    await limiter.spend(limit, request, { kind: 'room', owner: () => room.code });
    return room;
  }

  /** Finished rounds as the asker played them, with nothing of anyone else's board. */
  async function recordsOf(room: Room, request: Request, number?: number): Promise<RoundRecord[]> {
    const seat = seatWith(room, bearerOf(request));
    if (!seat) checkMayWatch(room, bearerOf(request));
    const records = await historyOf(room, roomStore, number, number);
    const seesAll =
      !modeOf(room).traits.taught || isHostOrCreator(room, seat) || isProjectorPass(room, bearerOf(request));
    return records.map((record) => {
      const round = roundAsPlayedBy(record, seat?.id);
      return { ...record, round: seesAll ? round : withOwnResults(round, seat?.id), boards: undefined };
    });
  }

  async function recordOf(room: Room, request: Request<{ number: string }>) {
    const number = /^\d{1,9}$/.test(request.params.number) ? Number(request.params.number) : 0;
    const [record] = await recordsOf(room, request, number);
    if (!record) throw refusal('unknown_round');
    return record;
  }

  return Router()
    .post('/', jsonBody, async (request, response) => {
      const { name, role, settings, from, computer } = validate(newRoomSchema, request.body);
      const lesson = isLesson({ settings: settingsFrom(settings ?? {}) });
      await limiter.spend('create', request, lesson ? { kind: 'lesson' } : undefined);
      const plan = { settings: settings ?? {}, from: from ?? undefined, computer: computer ?? undefined };
      response.status(201).json(await roomFactory.create(name, role, plan, callers.addressOf(request)));
    })
    .get('/:code', async (request, response) => {
      const room = await roomOf(request);
      if (modeOf(room).confidential && !seatWith(room, bearerOf(request))) throw refusal('no_watchers');
      response.json({
        code: room.code,
        host: seatOf(room, room.host)?.name,
        freeSeats: freeSeats(room),
        locked: room.locked,
        closed: takesWatchers(room) ? undefined : true,
        dealtNames: room.settings.dealtNames || undefined,
        forClass: (await isForClass(room)) || undefined,
        ownTry:
          room.puzzle &&
          (room.puzzle.kind === 'daily' ? `daily/${room.source.language}` : `c/${room.puzzle.id}`),
      } satisfies RoomSummary);
    })
    .post('/:code/projector', async (request, response) => {
      const room = await roomOf(request);
      if (!isHostOrCreator(room, seatWith(room, bearerOf(request)))) throw refusal('not_host');
      if (modeOf(room).confidential) throw refusal('no_watchers');
      response.status(201).json({ pass: projectorPassOf(room) } satisfies ProjectorPass);
    })
    .post('/:code/onward', jsonBody, async (request, response) => {
      const room = await roomOf(request);
      const seat = seatWith(room, bearerOf(request));
      if (!seat || !isHostOrCreator(room, seat)) throw refusal('not_host');
      await limiter.spend('command', `${room.code} ${seat.id}`);
      // It needs no id of its own: its round has gone by if it is sent again.
      const command = { ...validate(onwardSchema, request.body), id: newSecret().slice(0, 8) };
      await rooms.change(room.code, (now) => applyCommand(now, seat.id, command, worldOf(room.code)));
      response.status(204).end();
    })
    .post('/:code/players', jsonBody, async (request, response) => {
      const room = await roomToEnter('join', request);
      const newcomer = validate(newPlayerSchema, arrivalIn(room, request));
      response.status(201).json({ token: await roomFactory.join(room.code, newcomer) });
    })
    .post('/:code/requests', jsonBody, async (request, response) => {
      const room = await roomToEnter('seatRequest', request);
      const asker = validate(seatRequestSchema, arrivalIn(room, request));
      response.status(201).json(await roomFactory.ask(room.code, asker));
    })
    .delete('/:code/requests', async (request, response) => {
      const token = bearerOf(request);
      if (!token) throw refusal('wrong_key');
      await roomFactory.withdraw((await roomOf(request)).code, token);
      response.status(204).end();
    })
    .get('/:code/rounds', async (request, response) => {
      const records = await recordsOf(await roomOf(request), request);
      response.json({ rounds: records.map(({ round }) => round) });
    })
    .get('/:code/rounds/:number', async (request, response) => {
      response.json((await recordOf(await roomOf(request), request)).round);
    })
    .get('/:code/rounds/:number/review', async (request, response) => {
      const [room, secret] = [await roomOf(request), bearerOf(request)];
      await limiter.spend('review', request, isSecretOf(room, secret) ? heldBy(secret) : undefined);
      response.json(await reviewer.review(await recordOf(room, request), callers.addressOf(request)));
    });
}
