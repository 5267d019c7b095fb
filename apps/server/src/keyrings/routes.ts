import { KEYRING, keyringChangeSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { bearerOf, jsonBodyUpTo } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import type { Keyrings } from './keyrings.ts';

/** Room for a whole keyring, and for as many drops. */
const changeBody = jsonBodyUpTo(2 * KEYRING.bytes);

const changeOf = (request: Request) => validate(keyringChangeSchema, request.body ?? {});

function secretOf(request: Request): string {
  const secret = bearerOf(request);
  if (!secret) throw refusal('wrong_key');
  return secret;
}

export function keyringRoutes(keyrings: Keyrings, limiter: RateLimiter): Router {
  return Router()
    .use(async (request, _response, next) => {
      const secret = bearerOf(request);
      const owner = async () => (secret && (await keyrings.read(secret)) ? secret : undefined);
      await limiter.spend('keyring', request, { kind: 'holder', owner });
      next();
    })
    .post('/', changeBody, async (request, response) => {
      await limiter.spend('newKeyring', request);
      response.status(201).json(await keyrings.create(changeOf(request)));
    })
    .get('/', async (request, response) => {
      response.json(await keyrings.read(secretOf(request)));
    })
    .patch('/', changeBody, async (request, response) => {
      response.json(await keyrings.change(secretOf(request), changeOf(request)));
    })
    .delete('/', async (request, response) => {
      await keyrings.delete(secretOf(request));
      response.status(204).end();
    });
}
