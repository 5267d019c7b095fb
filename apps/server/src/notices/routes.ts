import { ECDH } from 'node:crypto';
import type { Room } from '@hangman/engine';
import { endNoticesSchema, noticesSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import { bearerOf, jsonBody } from '../platform/http/requests.ts';
import { heldBy, type RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf } from '../platform/secrets.ts';
import { validate } from '../platform/validate.ts';
import { seatWith } from '../rooms/access.ts';
import { readCode } from '../rooms/code.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Push } from './push.ts';
import type { NoticeStore } from './store.ts';

interface Needs {
  rooms: Rooms;
  noticeStore: NoticeStore;
  push: Push;
  limiter: RateLimiter;
}

function canEncryptFor({ p256dh, auth }: { p256dh: string; auth: string }): boolean {
  if (!/^B[\w-]{86}=?$/.test(p256dh) || !/^[\w-]{22,}={0,2}$/.test(auth)) return false;
  try {
    return Boolean(ECDH.convertKey(Buffer.from(p256dh, 'base64url'), 'prime256v1'));
  } catch {
    return false;
  }
}

function withNoticesWanted(room: Room, tokenHash: string): Room {
  const seat = room.seats.find((each) => each.tokenHash === tokenHash);
  if (!seat || seat.wantsNotices) return room;
  return {
    ...room,
    seats: room.seats.map((each) => (each === seat ? { ...seat, wantsNotices: true } : each)),
  };
}

const badField = (field: string, why: string) => refusal('bad_request.field', `subscription.${field}`, why);

export function noticeRoutes({ rooms, noticeStore, push, limiter }: Needs): Router {
  async function seatFor(request: Request<{ code: string }>) {
    const token = bearerOf(request);
    const isSeat = (room: Room) => seatWith(room, token) !== undefined;
    const room = await limiter.lookUp(request, async () => rooms.read(readCode(request.params.code)), isSeat);
    if (!token || !isSeat(room)) throw refusal('wrong_key');
    await limiter.spend('games', request, heldBy(token));
    return { code: room.code, tokenHash: hashOf(token) };
  }

  return Router()
    .put('/:code/notices', jsonBody, async (request, response) => {
      const { code, tokenHash } = await seatFor(request);
      const { subscription, language } = validate(noticesSchema, request.body);
      const { endpoint, keys } = subscription;
      if (!push.key) throw badField('endpoint', 'this server sends no notices');
      if (!push.reaches(endpoint)) throw badField('endpoint', 'expected the https address of a push service');
      if (!canEncryptFor(keys)) throw badField('keys', 'expected the keys that a browser gives');
      await rooms.change(code, async (room) => withNoticesWanted(room, tokenHash));
      const primary = /^[a-z]*/.exec(language?.toLowerCase() ?? '')?.[0] ?? '';
      await noticeStore.subscribe({ code, token_hash: tokenHash, endpoint, ...keys, language: primary });
      response.status(204).end();
    })
    .delete('/:code/notices', jsonBody, async (request, response) => {
      const { code, tokenHash } = await seatFor(request);
      await noticeStore.unsubscribe(code, tokenHash, validate(endNoticesSchema, request.body ?? {}).endpoint);
      response.status(204).end();
    });
}
