import { gameView } from '@hangman/engine';
import { gamesSchema, type OpenGames } from '@hangman/protocol';
import { Router } from 'express';
import { jsonBody } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { seatWith } from './access.ts';
import { isCode } from './code.ts';
import type { RoomStore } from './store.ts';

/** How each of a browser's games stands. A wrong code looks like a wrong token, so it tells nothing and costs nothing. */
export function gameRoutes(roomStore: RoomStore, limiter: RateLimiter): Router {
  return Router().post('/', jsonBody, async (request, response) => {
    await limiter.spend('games', request);
    const seats = validate(gamesSchema, request.body).seats.map(({ code, token }) => ({
      code: code.toUpperCase(),
      token,
    }));
    const rooms = await roomStore.peek(seats.map(({ code }) => code).filter(isCode));
    const games = seats.flatMap(({ code, token }) => {
      const room = rooms.find((each) => each.code === code);
      const seat = room && seatWith(room, token);
      return seat ? gameView(room, seat) : [];
    });
    response.json({ games } satisfies OpenGames);
  });
}
