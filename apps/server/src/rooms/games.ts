import { gameView } from '@hangman/engine';
import { gamesSchema, type OpenGames, type Seating } from '@hangman/protocol';
import { Router } from 'express';
import { jsonBody } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { validate } from '../platform/validate.ts';
import { isSecretOf, seatWith } from './access.ts';
import type { ChatStore } from './chat-store.ts';
import { isCode } from './code.ts';
import type { RoomStore } from './store.ts';

/** So many of a browser's seats are tried when it must show that it holds one. */
const SEATS_TRIED = 10;

/** How each of a browser's games stands. A wrong code looks like a wrong token, so it tells nothing and costs nothing. */
export function gameRoutes(roomStore: RoomStore, chatStore: ChatStore, limiter: RateLimiter): Router {
  const roomsOf = (seats: Seating[]) => roomStore.peek(seats.map(({ code }) => code).filter(isCode));

  async function rightTokenOf(seats: Seating[]): Promise<string | undefined> {
    const rooms = await roomsOf(seats);
    return seats.find(({ code, token }) =>
      rooms.some((room) => room.code === code && isSecretOf(room, token)),
    )?.token;
  }

  return Router().post('/', jsonBody, async (request, response) => {
    const seats = validate(gamesSchema, request.body).seats.map(({ code, token }) => ({
      code: code.toUpperCase(),
      token,
    }));
    await limiter.spend('games', request, {
      kind: 'holder',
      owner: () => rightTokenOf(seats.slice(0, SEATS_TRIED)),
    });
    const rooms = await roomsOf(seats);
    const unread = await chatStore.unreadIn(
      rooms.flatMap(({ code, settings }) => (settings.chat ? code : [])),
    );
    const games = seats.flatMap(({ code, token }) => {
      const room = rooms.find((each) => each.code === code);
      const seat = room && seatWith(room, token);
      // A wait for a stranger ends with its tab, so it is no game to come back to.
      if (!seat || room.pairing?.since !== undefined) return [];
      const own = unread.find((each) => each.code === code && each.hearer === seat.id);
      return { ...gameView(room, seat), unread: own?.count };
    });
    response.json({ games } satisfies OpenGames);
  });
}
