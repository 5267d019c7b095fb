import type { Store } from '@hangman/client';
import type { Seating } from '@hangman/protocol';
import { useEffect, useState } from 'react';
import { type Agreed, agreedOn, mergedDailies, mergedEntries } from '../../lib/keyring/merging.ts';
import { keyring, keyringItems, keyringSecret, syncKeyring } from '../../lib/keyring.ts';
import { accepted, dailies, forgotten, ownChallenges } from '../../lib/puzzle-memory.ts';
import { soloRecord } from '../../lib/record.ts';
import { carrying, DEVICE_TOKEN, formerSeats, keepSeat, seatIn, seats } from '../../lib/seats.ts';
import type { SavedTry } from '../../lib/storage/items.ts';
import { stored } from '../../lib/storage.ts';
import { merged, type Tally, tallyOf } from '../../lib/tallies.ts';

// Makes a person the same on each of their devices, once they have asked for that on this one.

const tallyItems = keyringItems<Tally>('tally');
const dailyItems = keyringItems<{ id: string; attempts: SavedTry[] }>('dailies');

/** A keyring is small, and each device has its own copy there. */
const MOST_DAILIES = 400;
const QUIET_MS = 200;
const LONGEST_WAIT_MS = 3000;

type Item<T> = T & { id: string };

interface Carrying<T> {
  /** An entry as the keyring holds it, unless it stays on this device. */
  itemOf(entry: T): Item<T> | undefined;
  /** Which of two to keep, where both devices have changed it. */
  further?(entry: T): number;
  take?(item: Item<T>): void;
}

/** A stored list whose entries are the keyring's items of one kind. */
function carried<T>(kind: string, store: Store<T[]>, { itemOf, further = () => 0, take }: Carrying<T>) {
  const items = keyringItems<Item<T>>(kind);
  const own = () => store.get().flatMap((entry) => itemOf(entry) ?? []);
  const allBut = (id: string) => store.get().filter((entry) => itemOf(entry)?.id !== id);
  const add = take ?? ((item) => store.set([item, ...allBut(item.id)]));
  function merge(agreed: Agreed = {}): Agreed {
    const before = agreedOn(own());
    const all = mergedEntries(own(), items.get(), agreed, further).reverse();
    const after = agreedOn(all);
    for (const id of Object.keys(before)) if (!after[id]) store.set(allBut(id));
    for (const { id } of items.get()) if (!after[id]) items.drop(id);
    for (const item of all) {
      if (before[item.id] !== after[item.id]) add(item);
      items.keep(item);
    }
    return agreedOn(own());
  }
  return { kind, store, own, merge };
}

const byRoom = <T extends { code: string }>(entry: T) => ({ ...entry, id: entry.code });

function takeSeat({ code, token }: Seating) {
  const held = seatIn(code);
  if (!held || (held.game === null && held.token !== token)) keepSeat({ code, token });
}

const SEATS = [
  carried('seat', seats, {
    itemOf: ({ code, token, game }) =>
      token === DEVICE_TOKEN || game === null ? undefined : { id: `${code} ${token}`, code, token },
    take: takeSeat,
  }),
  carried('former-seat', formerSeats, { itemOf: byRoom, further: ({ at = 0 }) => at }),
];

const LISTS = [
  ...SEATS,
  carried('bookmark', stored('bookmarks'), {
    itemOf: byRoom,
    further: ({ round, done }) => round + (done ? 0.5 : 0),
  }),
  carried('best-run', stored('best-runs'), { itemOf: (best) => best, further: ({ score }) => score }),
  carried('challenge', ownChallenges, { itemOf: (challenge) => challenge }),
  carried('try', accepted, {
    itemOf: (attempt) => (attempt.guest ? undefined : attempt),
    further: ({ score }) => (score ? 1 : 0),
  }),
  carried('forgotten-try', forgotten, { itemOf: (attempt) => attempt }),
];

function mergeRecord(device: string) {
  const record = merged(device, soloRecord.get(), tallyItems.get());
  if (JSON.stringify(record) !== JSON.stringify(soloRecord.get())) soloRecord.set(record);
  tallyItems.keep(tallyOf(device, record));
}

function mergeDailies(device: string) {
  const heard = dailyItems.get().flatMap(({ attempts }) => attempts);
  const attempts = mergedDailies(dailies.get(), heard);
  if (attempts.some((attempt) => !dailies.get().includes(attempt))) dailies.set(attempts);
  if (attempts.length > 0) dailyItems.keep({ id: device, attempts: attempts.slice(0, MOST_DAILIES) });
}

function merge(secret: string) {
  const before = carrying.get();
  const device = before.device || crypto.getRandomValues(new Uint32Array(2)).join('-');
  // Another keyring has given nothing up.
  const agreed = before.secret === secret ? before.agreed : {};
  const now = LISTS.map(({ kind, merge }) => [kind, merge(agreed[kind])]);
  carrying.set({ secret, device, agreed: Object.fromEntries(now) });
  mergeRecord(device);
  mergeDailies(device);
}

/** Takes what other devices have changed, and sends this one's changes. */
export async function carryGames() {
  if (!carrying.get().secret) return;
  await syncKeyring();
  const { secret } = keyring.get();
  if (secret && carrying.get().secret) merge(secret);
  else carrying.set({ ...carrying.get(), secret: '' });
}

/** The secret of the private link, once this device's games are under it. */
export async function gamesSecret(): Promise<string> {
  merge(await keyringSecret());
  return keyringSecret();
}

/** The rooms whose seats the private link carries. */
export const carriedRooms = () => SEATS.flatMap(({ own }) => own().map(({ code }) => code));

export const hasOwnGames = () =>
  [...SEATS.map(({ own }) => own()), ...[dailies, accepted, ownChallenges].map((store) => store.get())].some(
    (entries) => entries.length > 0,
  ) || soloRecord.get().counted.length > 0;

let timer: ReturnType<typeof setTimeout>;

export function carrySoon() {
  clearTimeout(timer);
  // What fails goes with the next change or visit.
  timer = setTimeout(() => carryGames().catch(() => {}), QUIET_MS);
}

for (const store of [...LISTS.map(({ store }) => store), soloRecord, dailies]) store.subscribe(carrySoon);
addEventListener('focus', carrySoon);

/** Whether this device has heard what its person did on the others, or has waited long enough. */
export function useCaughtUp(): boolean {
  const [caughtUp, setCaughtUp] = useState(!carrying.get().secret);
  useEffect(() => {
    const done = () => setCaughtUp(true);
    const patience = setTimeout(done, LONGEST_WAIT_MS);
    carryGames().then(done, done);
    return () => clearTimeout(patience);
  }, []);
  return caughtUp;
}
