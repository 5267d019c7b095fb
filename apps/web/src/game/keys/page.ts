import type { Seating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { joinKeyring, keyringItems, saveKeyring } from '../../lib/keyring.ts';
import { savedLessons } from '../../lib/saved-reports.ts';
import { carrying, formerSeats, keepSeat, seatIn, seats } from '../../lib/seats.ts';
import type { Owner } from '../../lib/storage/items.ts';
import { forgetAllOf } from '../../lib/storage.ts';
import { carriedRooms, carryGames } from './carry.ts';

// Arriving at a computer with a private link, and leaving it.

/** Seats that a computer has forgotten. They wait for the next one that opens the link. */
const leftSeats = keyringItems<Seating & { id: string }>('left-seat');

export async function openPage(secret: string) {
  await joinKeyring(secret);
  for (const { id, code, token } of leftSeats.get()) {
    if (!seatIn(code)) keepSeat({ code, token });
    leftSeats.drop(id);
  }
}

/** The server is asked, since a room's list may have been changed at any time, and on any device. */
async function teachingAmong(held: Seating[]): Promise<string[]> {
  const asked = held.map(({ code, token }) => ({ code, token }));
  const { games } = await api('POST games', { body: { seats: asked } });
  return games.filter(({ teaching }) => teaching).map(({ code }) => code);
}

/** Forgets the keys and all that they opened, once the private link holds it. Other people's games stay. */
export async function forgetPage() {
  const lists = [seats.get(), formerSeats.get()].filter((held) => held.length > 0);
  const taught = (await Promise.all(lists.map(teachingAmong))).flat();
  await saveKeyring();
  await carryGames();
  const carries = carrying.get().secret !== '';
  for (const { code, token } of seats.get())
    if (taught.includes(code)) leftSeats.keep({ id: code, code, token });
  const keys = await saveKeyring();
  const rooms = [...taught, ...savedLessons.get().map(({ id }) => id), ...(carries ? carriedRooms() : [])];
  forgetAllOf([
    'page',
    ...(carries ? (['player'] as const) : []),
    ...keys.map(({ kind, id }): Owner => `${kind} ${id}`),
    ...rooms.map((code): Owner => `room ${code}`),
  ]);
}
