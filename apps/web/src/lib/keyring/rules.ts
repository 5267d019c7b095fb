import type { Keyring, KeyringItem, KeyringItemName, NewKeyring } from '@hangman/protocol';

// How a browser's keys merge with a private link's. A key goes only where its own holder has dropped it.

/** A change that the server has not had: a put if the item is held, and otherwise a drop. */
interface Unsent extends KeyringItemName {
  /** Tells it from a later change to the same item. */
  stamp: number;
  /** Someone has just added it, so it stands even if another computer once dropped it. */
  fresh?: boolean;
}

/** A keyring as a browser holds it. */
export interface Ring {
  secret?: string;
  /** The person has said that the link is somewhere safe. */
  kept: boolean;
  /** The oldest first. */
  items: KeyringItem[];
  unsent: Unsent[];
  /** The mark of the last join that this browser has heard of. */
  lastJoin?: unknown;
}

/** The item that a keyring is left with when it joins another, so that its own link goes on working. */
const FORWARD = 'joined';
/** The item that a keyring gets anew whenever another joins it. */
const LAST_JOIN = { kind: 'join', id: 'last' };

export const forwardTo = (secret: string): KeyringItem => ({ kind: FORWARD, id: secret, data: true });
export const forwardsOf = ({ items }: Keyring) =>
  items.flatMap(({ kind, id }) => (kind === FORWARD ? id : []));

const named = (name: KeyringItemName) => (other: KeyringItemName) =>
  other.kind === name.kind && other.id === name.id;
export const without = <T extends KeyringItemName>(all: T[], names: KeyringItemName[]) =>
  all.filter((each) => !names.some(named(each)));
const withItem = (items: KeyringItem[], item: KeyringItem) =>
  items.some(named(item)) ? items.map((each) => (named(item)(each) ? item : each)) : [...items, item];

export const keysOf = ({ items }: Keyring) =>
  without(items, [LAST_JOIN]).filter(({ kind }) => kind !== FORWARD);
const lastJoinOf = ({ items }: Keyring) => items.find(named(LAST_JOIN))?.data;

function noting(ring: Ring, { kind, id }: KeyringItemName, stamp: number, fresh?: boolean): Ring {
  const name = { kind, id };
  const unsent = { ...name, stamp, fresh: fresh || ring.unsent.find(named(name))?.fresh };
  return { ...ring, unsent: [...without(ring.unsent, [name]), unsent] };
}

export const withPut = (ring: Ring, item: KeyringItem, stamp: number) =>
  noting({ ...ring, items: withItem(ring.items, item) }, item, stamp, !ring.items.some(named(item)));

export const withDrop = (ring: Ring, name: KeyringItemName, stamp: number) =>
  noting({ ...ring, items: without(ring.items, [name]) }, name, stamp);

/** What a browser sends to the keyring that it follows. */
export function changeFor({ secret, lastJoin, items, unsent }: Ring, remote: NewKeyring) {
  // A drop that was made before two keyrings became one says nothing of the other person's key.
  const dropsStand = secret === remote.secret && lastJoin === lastJoinOf(remote);
  const put = items.filter((item) => {
    const change = unsent.find(named(item));
    if (remote.dropped.some(named(item))) return change?.fresh;
    // What is neither there nor dropped has been lost, as by restoring a backup.
    return change || !remote.items.some(named(item));
  });
  return { put, drop: dropsStand ? without(unsent, items).map(({ kind, id }) => ({ kind, id })) : [] };
}

/** What a browser sends to a keyring that it joins: the keys that are not there, and never a drop. */
export const joining = (keys: KeyringItem[], theirs: Keyring, mark: number) => ({
  put: [...without(keys, theirs.items), { ...LAST_JOIN, data: mark }],
});

/** Takes the server's keys, under whatever has changed here since `sent` was. */
export function adopting(ring: Ring, remote: NewKeyring, sent: Ring): Ring {
  const waiting = ring.unsent.filter(({ stamp }) => !sent.unsent.some((each) => each.stamp === stamp));
  const put = ring.items.filter((item) => waiting.some(named(item)));
  const items = put.reduce(withItem, without(keysOf(remote), without(waiting, put)));
  return { ...ring, secret: remote.secret, lastJoin: lastJoinOf(remote), items, unsent: waiting };
}
