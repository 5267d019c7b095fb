import {
  hardWordsSchema,
  newClassSchema,
  newPupilsSchema,
  newRoomSchema,
  renameSchema,
} from '@hangman/protocol';
import { type Request, Router } from 'express';
import { readListName } from '../lists/own-lists.ts';
import type { WordSets } from '../lists/word-sets.ts';
import { bearerOf, jsonBody, jsonBodyUpTo } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, type RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { readCode } from '../rooms/code.ts';
import type { Lessons } from './lessons.ts';
import type { Roll } from './roll.ts';
import type { ClassStore } from './store.ts';
import type { Term } from './term.ts';

interface Needs {
  classStore: ClassStore;
  roll: Roll;
  term: Term;
  lessons: Lessons;
  wordSets: WordSets;
  callers: Callers;
  limiter: RateLimiter;
}

/** Room for a whole class of the longest names. */
const namesBody = jsonBodyUpTo(64 * 1024);

export function classRoutes({ classStore, roll, term, lessons, wordSets, callers, limiter }: Needs): Router {
  async function open(request: Request<{ id: string }>) {
    const opened = await classStore.open(request.params.id, bearerOf(request));
    await limiter.spend('report', request, heldBy(opened.key));
    return opened;
  }

  return Router()
    .post('/classes', namesBody, async (request, response) => {
      await limiter.spend('newLearner', request, { kind: 'lesson' });
      const { name, pupils } = validate(newClassSchema, request.body);
      response.status(201).json(await roll.create(name, pupils));
    })
    .get('/classes/:id', async (request, response) => {
      response.json(await term.overview(await open(request)));
    })
    .patch('/classes/:id', jsonBody, async (request, response) => {
      await roll.rename(await open(request), validate(renameSchema, request.body).name);
      response.status(204).end();
    })
    .delete('/classes/:id', async (request, response) => {
      await roll.delete(await open(request));
      response.status(204).end();
    })
    .post('/classes/:id/pupils', namesBody, async (request, response) => {
      const pupils = await roll.addPupils(
        await open(request),
        validate(newPupilsSchema, request.body).pupils,
      );
      response.status(201).json({ pupils });
    })
    .patch('/classes/:id/pupils/:pupil', jsonBody, async (request, response) => {
      const opened = await open(request);
      response.json(
        await roll.renamePupil(opened, request.params.pupil, validate(renameSchema, request.body).name),
      );
    })
    .post('/classes/:id/pupils/:pupil/code', async (request, response) => {
      response.status(201).json(await roll.replaceCode(await open(request), request.params.pupil));
    })
    .delete('/classes/:id/pupils/:pupil', async (request, response) => {
      await roll.deletePupil(await open(request), request.params.pupil);
      response.status(204).end();
    })
    .post('/classes/:id/hard-words', jsonBody, async (request, response) => {
      const opened = await open(request);
      const { count, name } = validate(hardWordsSchema, request.body ?? {});
      const [words, title] = [await term.hardest(opened.id), readListName(name || opened.name)];
      response
        .status(201)
        .json(await wordSets.addHardWords(opened.keyHash, title, words, count ?? undefined));
    })
    .post('/classes/:id/rooms', jsonBody, async (request, response) => {
      const opened = await open(request);
      await limiter.spend('create', request, { kind: 'lesson' });
      const asked = validate(newRoomSchema, request.body);
      response.status(201).json(await lessons.open(opened, asked, callers.addressOf(request)));
    })
    .post('/rooms/:code/pupils', async (request, response) => {
      const arrival = await limiter.lookUp(request, async () =>
        lessons.find(readCode(request.params.code), bearerOf(request)),
      );
      await limiter.spend('join', request, heldBy(arrival.pupil.code));
      response.status(201).json(await lessons.seat(arrival));
    });
}
