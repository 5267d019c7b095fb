import { dealtName } from '../common/looks.ts';
import { refusal } from '../common/refusals.ts';
import { readName } from '../letters/names.ts';
import { mostSuspects } from '../settings/rules.ts';
import type { Room, SeatRequest } from '../stored/room.ts';
import { withRankingKept } from './match.ts';
import { modeOf, takesWatchers } from './modes/modes.ts';
import { freeSeats, type Newcomer, seatNewcomer } from './seating.ts';
import { checkManners, type World } from './state/world.ts';
import { withAddedSeat } from './visitors.ts';

/** A host is shown at most this many requests that they do not grant, in this many milliseconds. */
const UNGRANTED = { most: 8, within: 10 * 60_000 };

export const openRequests = ({ requests = [] }: Room) =>
  requests.filter(({ closedAt }) => closedAt === undefined);

function checkSpace({ settings }: Room): void {
  const most = mostSuspects(settings);
  if (settings.suspects >= most) throw refusal('no_more_seats', most);
}

export function withRequest(room: Room, asker: Omit<Newcomer, 'role'>, world: World): Room {
  const { takesGuests, paired } = modeOf(room).traits;
  if (!takesGuests) throw refusal(paired ? 'paired' : 'no_guests');
  if (room.locked) throw refusal('locked');
  if (!takesWatchers(room)) throw refusal('no_watchers');
  if (freeSeats(room).length === 0) checkSpace(room);
  const name = room.settings.dealtNames ? dealtName(room.nextSeat) : readName(asker.name);
  checkManners(room, name, 'name', world);
  const recent = (room.requests ?? []).filter(
    ({ closedAt }) => closedAt === undefined || world.now() - closedAt < UNGRANTED.within,
  );
  if (recent.length >= UNGRANTED.most) throw refusal('too_many_requests');
  const { tokenHash, formerTokenHash } = asker;
  return { ...room, requests: [...recent, { id: room.version, name, tokenHash, formerTokenHash }] };
}

export function withClosed(room: Room, closing: SeatRequest[], now: number): Room {
  const requests = room.requests?.map((each) => (closing.includes(each) ? { ...each, closedAt: now } : each));
  return { ...room, requests };
}

function openRequest(room: Room, id: number): SeatRequest {
  const request = openRequests(room).find((each) => each.id === id);
  if (!request) throw refusal('no_request');
  return request;
}

export const decline = (room: Room, id: number, now: number) =>
  withClosed(room, [openRequest(room, id)], now);

export function admit(room: Room, id: number, world: World): Room {
  const request = openRequest(room, id);
  const full = freeSeats(room).length === 0;
  if (full) checkSpace(room);
  const widened = full ? withAddedSeat(withRankingKept(room)) : room;
  const requests = room.requests?.filter((each) => each !== request);
  return seatNewcomer({ ...widened, requests }, request, world);
}

/** A lock is the host's answer to all who are asking. */
export function lock(room: Room, locked: boolean, now: number): Room {
  return { ...(locked ? withClosed(room, openRequests(room), now) : room), locked };
}
