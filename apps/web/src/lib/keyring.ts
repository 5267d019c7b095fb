import { Refusal } from '@hangman/engine';
import type { Keyring, KeyringChange, KeyringItem, KeyringItemName, NewKeyring } from '@hangman/protocol';
import { api } from './api.ts';
import { stored } from './storage.ts';

// The keys that this browser holds, of whatever kind. They stay here until someone asks for the private link.
// From then on the server has them too, under the link's secret, and every computer that opened it follows.

/** A change that the server has not had: a put if the item is held, and otherwise a drop. */
interface Unsent extends KeyringItemName {
  /** Tells it from a later change to the same item. */
  stamp: number;
  /** Someone has just added it, so it stands even if another computer once dropped it. */
  fresh?: boolean;
}

interface State {
  secret?: string;
  /** The person has said that the link is somewhere safe. */
  kept: boolean;
  /** The oldest first. */
  items: KeyringItem[];
  unsent: Unsent[];
}

const EMPTY: State = { kept: false, items: [], unsent: [] };
const state = stored('keyring', EMPTY);
const update = (change: Partial<State>) => state.set({ ...state.get(), ...change });

export const keyring = { get: state.get, subscribe: state.subscribe };

/** The item that a keyring is left with when it joins another, so that its own link goes on working. */
const FORWARD = 'joined';

const named = (name: KeyringItemName) => (other: KeyringItemName) =>
  other.kind === name.kind && other.id === name.id;
const without = <T extends KeyringItemName>(all: T[], names: KeyringItemName[]) =>
  all.filter((each) => !names.some(named(each)));
const withItem = (items: KeyringItem[], item: KeyringItem) =>
  items.some(named(item)) ? items.map((each) => (named(item)(each) ? item : each)) : [...items, item];
const toSend = ({ kind, id }: KeyringItemName, fresh?: boolean): Unsent => ({
  kind,
  id,
  fresh,
  stamp: Math.random(),
});

function changeOf(unsent: Unsent[], items: KeyringItem[]) {
  return {
    put: items.filter((item) => unsent.some(named(item))),
    drop: without(unsent, items).map(({ kind, id }) => ({ kind, id })),
  };
}

const patch = (key: string, body: KeyringChange) => api<Keyring>('keyring', { method: 'PATCH', key, body });
const isUnknown = (error: unknown) => error instanceof Refusal && error.code === 'unknown_keyring';

/** The keyring that a secret leads to. */
async function follow(secret: string, passed: string[] = []): Promise<NewKeyring> {
  const found = await api<Keyring>('keyring', { key: secret });
  const next = found.items.find(({ kind, id }) => kind === FORWARD && !passed.includes(id));
  return next ? follow(next.id, [...passed, secret]) : { ...found, secret };
}

/** Takes the server's items, under whatever has changed here since `settled` was sent. */
function adopt({ secret, items }: NewKeyring, settled: Unsent[]) {
  const now = state.get();
  const unsent = now.unsent.filter(({ stamp }) => !settled.some((each) => each.stamp === stamp));
  const { put, drop } = changeOf(unsent, now.items);
  update({ secret, unsent, items: put.reduce(withItem, without(items, drop)) });
}

async function exchange({ secret, ...remote }: NewKeyring) {
  const { unsent, items } = state.get();
  const due = unsent.filter((change) => change.fresh || !remote.dropped.some(named(change)));
  adopt({ ...(due.length > 0 ? await patch(secret, changeOf(due, items)) : remote), secret }, unsent);
}

async function sync() {
  const { secret } = state.get();
  if (!secret) return;
  try {
    const remote = await follow(secret);
    // Another tab may have forgotten it meanwhile.
    if (state.get().secret === secret) await exchange(remote);
  } catch (error) {
    if (!isUnknown(error)) throw error;
    // The server has lost it. The keys are still here, and a new link is offered.
    update({ secret: undefined, kept: false });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that an old answer never lands on a newer one. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Sends this computer's changes, and takes the others'. */
export const syncKeyring = () => inTurn(sync);

function sendChanges() {
  // What fails stays unsent, and goes with the next change or visit.
  if (state.get().unsent.length > 0) syncKeyring().catch(() => {});
}

addEventListener('online', sendChanges);
sendChanges();

/** The secret of the private link, once all that is here is under it. The first call makes it. */
export function keyringSecret(): Promise<string> {
  return inTurn(async () => {
    await sync();
    const { secret, items, unsent } = state.get();
    if (secret) return secret;
    const made = await api<NewKeyring>('keyring', { body: { ...changeOf(unsent, items), put: items } });
    adopt(made, unsent);
    return made.secret;
  });
}

export const markKeyringKept = () => update({ kept: true });

/** Whether joining a link would put this computer's keys where they are not yet. Refuses a link to nothing. */
export function wouldShareKeys(secret: string): Promise<boolean> {
  return inTurn(async () => {
    const theirs = await follow(secret);
    await sync();
    const own = state.get();
    return own.secret !== theirs.secret && without(own.items, theirs.items).length > 0;
  });
}

/** Merges this computer's keyring into a link's, and follows that one from now on. */
export function joinKeyring(secret: string): Promise<void> {
  return inTurn(async () => {
    const theirs = await follow(secret);
    await sync();
    const former = state.get().secret;
    if (former !== theirs.secret) {
      const dropped = former ? (await follow(former)).dropped : [];
      const { items, unsent } = state.get();
      const drops = without([...dropped, ...unsent], items);
      update({ unsent: [...without(items, theirs.items), ...drops].map((name) => toSend(name)) });
      await exchange(theirs);
      if (former) await patch(former, { put: [{ kind: FORWARD, id: theirs.secret, data: true }] });
    }
    markKeyringKept();
  });
}

/** Empties this browser, once the private link holds everything. */
export function forgetKeyring(): Promise<void> {
  return inTurn(async () => {
    const { secret } = state.get();
    // Not `sync`, which carries on without a keyring that the server has lost.
    if (secret) await exchange(await follow(secret));
    state.set(EMPTY);
  });
}

function change(name: KeyringItemName, items: KeyringItem[], fresh?: boolean) {
  const { unsent } = state.get();
  update({
    items,
    unsent: [...without(unsent, [name]), toSend(name, fresh || unsent.find(named(name))?.fresh)],
  });
  sendChanges();
}

/** The keyring's items of one kind, as a store that has the newest first. */
export function keyringItems<T extends { id: string }>(kind: string) {
  let read: { from?: KeyringItem[]; all: T[] } = { all: [] };
  function get(): T[] {
    const { items } = state.get();
    if (read.from !== items) {
      read = {
        from: items,
        all: items.flatMap((item) => (item.kind === kind ? (item.data as T) : [])).reverse(),
      };
    }
    return read.all;
  }
  const find = (id: string) => get().find((each) => each.id === id);
  return {
    get,
    find,
    subscribe: state.subscribe,
    keep(data: T) {
      const [held, item] = [find(data.id), { kind, id: data.id, data }];
      if (JSON.stringify(held) !== JSON.stringify(data))
        change(item, withItem(state.get().items, item), !held);
    },
    drop: (id: string) => change({ kind, id }, without(state.get().items, [{ kind, id }])),
  };
}
