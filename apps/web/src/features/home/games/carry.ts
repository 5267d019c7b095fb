import type { Seating } from '@hangman/protocol';
import { useEffect } from 'react';
import { joinKeyring, keyring, keyringItems, keyringSecret, syncKeyring } from '../../../lib/keyring.ts';
import { type Attempt, dailies } from '../../../lib/puzzle-memory.ts';
import { soloRecord } from '../../../lib/record.ts';
import { carrying, DEVICE_TOKEN, keepSeat, seatIn, seats } from '../../../lib/seats.ts';
import { merged, type Tally, tallyOf } from '../../../lib/tallies.ts';

// Keeps seats and records in step with the keyring, once someone has asked for that on this device.

const seatItems = keyringItems<Seating & { id: string }>('seat');
const tallyItems = keyringItems<Tally>('tally');
const dailyItems = keyringItems<{ id: string; attempts: Attempt[] }>('dailies');

/** A keyring is small, and each device has its own copy there. */
const MOST_DAILIES = 400;
const QUIET_MS = 1000;

const idOf = ({ code, token }: Seating) => `${code} ${token}`;
const ownSeats = () => seats.get().filter(({ token, game }) => token !== DEVICE_TOKEN && game !== null);

/** A seat that both had and one now lacks was given up there. Any other that one lacks is new. */
function mergeSeats(shared: string[]): string[] {
  const givenUp = ownSeats().filter((seat) => shared.includes(idOf(seat)) && !seatItems.find(idOf(seat)));
  if (givenUp.length > 0) seats.set(seats.get().filter((seat) => !givenUp.includes(seat)));
  for (const { id, code, token } of [...seatItems.get()].reverse()) {
    if (ownSeats().some((seat) => idOf(seat) === id)) continue;
    if (shared.includes(id)) seatItems.drop(id);
    else if (!seatIn(code)) keepSeat({ code, token });
  }
  for (const { code, token } of ownSeats().reverse())
    seatItems.keep({ id: idOf({ code, token }), code, token });
  return ownSeats().map(idOf);
}

function mergeRecord(device: string) {
  const record = merged(device, soloRecord.get(), tallyItems.get());
  if (JSON.stringify(record) !== JSON.stringify(soloRecord.get())) soloRecord.set(record);
  tallyItems.keep(tallyOf(device, record));
}

/** A day's finished attempt goes before an unfinished one, and this device's before another's. */
function mergeDailies(device: string) {
  const byDay = new Map(dailies.get().map((attempt) => [attempt.id, attempt]));
  for (const attempt of dailyItems.get().flatMap(({ attempts }) => attempts)) {
    const held = byDay.get(attempt.id);
    if (!held || (attempt.score && !held.score)) byDay.set(attempt.id, attempt);
  }
  const attempts = [...byDay.values()].sort((a, b) => b.id.localeCompare(a.id));
  if (attempts.some((attempt) => !dailies.get().includes(attempt))) dailies.set(attempts);
  if (attempts.length > 0) dailyItems.keep({ id: device, attempts: attempts.slice(0, MOST_DAILIES) });
}

function merge(secret: string) {
  const before = carrying.get();
  const device = before.device || crypto.getRandomValues(new Uint32Array(2)).join('-');
  // Another keyring has given nothing up.
  carrying.set({ secret, device, shared: mergeSeats(before.secret === secret ? before.shared : []) });
  mergeRecord(device);
  mergeDailies(device);
}

/** Takes what other devices have changed, and sends this one's changes. */
export async function carryGames() {
  if (!carrying.get().secret) return;
  await syncKeyring();
  const { secret } = keyring.get();
  if (secret) merge(secret);
  else carrying.set({ ...carrying.get(), secret: '' });
}

/** The secret of the private link, once this device's games are under it. */
export async function gamesSecret(): Promise<string> {
  merge(await keyringSecret());
  return keyringSecret();
}

export async function joinGames(secret: string) {
  await joinKeyring(secret);
  await gamesSecret();
}

export const hasOwnGames = () =>
  ownSeats().length > 0 || soloRecord.get().counted.length > 0 || dailies.get().length > 0;

/** Passes on each new seat and result, so that the other device has it without a visit to the home page. */
export function useCarrying() {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function soon() {
      clearTimeout(timer);
      // What fails goes with the next change or visit.
      timer = setTimeout(() => carryGames().catch(() => {}), QUIET_MS);
    }
    soon();
    const stops = [seats, soloRecord, dailies].map((store) => store.subscribe(soon));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
}
