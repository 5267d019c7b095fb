import { randomInt } from 'node:crypto';
import { checkManners, DEFAULT_SETTINGS, readEntry, readName } from '@hangman/engine';
import {
  type ChallengeResults,
  type ChallengeSummary,
  challengerSchema,
  dailySchema,
  newChallengeSchema,
  ratingSchema,
} from '@hangman/protocol';
import { dailyWords } from '@hangman/words';
import { type Request, Router } from 'express';
import { refusal } from '../refusals.ts';
import type { Lobby } from '../rooms/lobby.ts';
import { hashOf, isSecret, newSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Challenge } from '../store/puzzle-store.ts';
import { validate } from '../validate.ts';
import { checkKey, jsonBody } from './requests.ts';

const PUZZLE = { judge: 'file', hints: false, chat: false } as const;
const DAILY = { ...DEFAULT_SETTINGS, ...PUZZLE, list: 'english-easy' };
const HOUR = 3_600_000;

/** Time zones run from 12 hours behind UTC to 14 ahead. */
function isTodaySomewhere(date: string): boolean {
  const dateAt = (offset: number) => new Date(Date.now() + offset * HOUR).toISOString().slice(0, 10);
  return dateAt(-12) <= date && date <= dateAt(14);
}

/** Drawn at random on the day and stored, so that nothing in the source foretells it. */
function pickDaily(recent: string[]): string {
  const fresh = dailyWords().filter((word) => !recent.includes(word));
  return fresh[randomInt(fresh.length)] ?? '';
}

function summaryOf(id: string, { by, settings }: Challenge): ChallengeSummary {
  return { id, by, language: settings.language, misses: settings.misses };
}

export function puzzleRoutes(
  { puzzleStore, world, rates, callers, caps, analyst }: Services,
  lobby: Lobby,
): Router {
  async function readChallenge(body: unknown): Promise<Challenge> {
    const { name, phrase, clue, ...chosen } = validate(newChallengeSchema, body);
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    const room = { settings, source: await world.describe(settings) };
    const by = readName(name);
    checkManners(room, by, 'name', world);
    const { accents, misses, picture, filter } = settings;
    const entry = readEntry(room, { phrase, clue }, world);
    return { by, entry, settings: { language: room.source.language, accents, misses, picture, filter } };
  }

  async function challengeOf({ params: { id } }: Request<{ id: string }>) {
    const challenge = isSecret(id) && (await puzzleStore.challenge(id));
    if (!challenge) throw refusal('unknown_challenge');
    return challenge;
  }

  return Router()
    .post('/daily', jsonBody, async (request, response) => {
      await rates.spend('create', callers.addressOf(request));
      const { name, date, picture = DAILY.picture } = validate(dailySchema, request.body);
      if (!isTodaySomewhere(date)) {
        throw refusal('wrong_date', date);
      }
      const entry = { phrase: await puzzleStore.daily(date, pickDaily) };
      const fixed = { entry, puzzle: { kind: 'daily', date, id: date } as const };
      response
        .status(201)
        .json(await lobby.create(name, 'suspect', { settings: { ...DAILY, picture }, fixed }));
    })
    .post('/challenges', jsonBody, async (request, response) => {
      await rates.spend('create', callers.addressOf(request));
      const [id, key] = [newSecret(), newSecret()];
      if (
        !(await puzzleStore.addChallenge(id, hashOf(key), await readChallenge(request.body), caps.challenges))
      ) {
        throw refusal('full.challenges');
      }
      response.status(201).json({ id, key });
    })
    .post('/ratings', jsonBody, async (request, response) => {
      await rates.spend('challengeRating', callers.addressOf(request));
      const { phrase, ...chosen } = validate(ratingSchema, request.body);
      const settings = { ...DEFAULT_SETTINGS, ...chosen };
      const { language } = await world.describe(settings);
      response.json(await analyst.rate(phrase, { language, accents: settings.accents }));
    })
    .get('/challenges/:id', async (request, response) => {
      response.json(summaryOf(request.params.id, await challengeOf(request)));
    })
    .post('/challenges/:id/rooms', jsonBody, async (request, response) => {
      await rates.spend('create', callers.addressOf(request));
      const { by, entry, settings } = await challengeOf(request);
      const { name } = validate(challengerSchema, request.body);
      const fixed = { entry, puzzle: { kind: 'challenge', by, id: request.params.id } as const };
      response
        .status(201)
        .json(await lobby.create(name, 'suspect', { settings: { ...PUZZLE, ...settings }, fixed }));
    })
    .get('/challenges/:id/results', async (request, response) => {
      const { id } = request.params;
      const challenge = await challengeOf(request);
      checkKey(request, challenge.keyHash);
      const results = await puzzleStore.results(id);
      response.json({ ...summaryOf(id, challenge), ...challenge.entry, results } satisfies ChallengeResults);
    });
}
