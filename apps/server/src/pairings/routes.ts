import { pairingSchema } from '@hangman/protocol';
import { Router } from 'express';
import { jsonBody } from '../platform/http/requests.ts';
import type { Callers } from '../platform/network.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import type { Pairings } from './pairings.ts';

interface Needs {
  pairings: Pairings;
  allowed: boolean;
  callers: Callers;
  limiter: RateLimiter;
}

export function pairingRoutes({ pairings, allowed, callers, limiter }: Needs): Router {
  return Router().post('/', jsonBody, async (request, response) => {
    if (!allowed) throw refusal('pairing_off');
    await limiter.spend('create', request);
    const { language = 'en', token } = validate(pairingSchema, request.body ?? {});
    response.status(201).json(await pairings.ask(language, callers.addressOf(request), token));
  });
}
