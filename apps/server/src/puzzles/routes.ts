import { challengerSchema, dailySchema, newChallengeSchema, ratingSchema } from '@hangman/protocol';
import { Router } from 'express';
import { checkKey, jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { type Challenges, summaryOf } from './challenges.ts';
import type { Daily } from './daily.ts';

const daySchema = dailySchema.pick({ language: true, date: true });

export function puzzleRoutes(
  daily: Daily,
  challenges: Challenges,
  limiter: RateLimiter,
  callers: Callers,
): Router {
  return Router()
    .post('/daily', jsonBody, async (request, response) => {
      await limiter.spend('create', request);
      response.status(201).json(await daily.play(validate(dailySchema, request.body)));
    })
    .get('/daily/:language/:date/results', async (request, response) => {
      await limiter.spend('report', request);
      response.json(await daily.results(validate(daySchema, request.params)));
    })
    .post('/challenges', jsonBody, async (request, response) => {
      await limiter.spend('create', request);
      response.status(201).json(await challenges.create(validate(newChallengeSchema, request.body)));
    })
    .post('/ratings', jsonBody, async (request, response) => {
      await limiter.spend('challengeRating', request);
      response.json(await challenges.rate(validate(ratingSchema, request.body), callers.addressOf(request)));
    })
    .get('/challenges/:id', async (request, response) => {
      response.json(summaryOf(await challenges.find(request.params.id)));
    })
    .post('/challenges/:id/rooms', jsonBody, async (request, response) => {
      await limiter.spend('create', request);
      const challenge = await challenges.find(request.params.id);
      const challenger = validate(challengerSchema, request.body);
      response.status(201).json(await challenges.play(challenge, challenger));
    })
    .get('/challenges/:id/results', async (request, response) => {
      const challenge = await challenges.find(request.params.id);
      checkKey(request, challenge.keyHash);
      response.json(await challenges.results(challenge));
    });
}
