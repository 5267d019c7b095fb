import {
  KEYRING,
  type Keyring,
  type KeyringChange,
  type KeyringItemName,
  type NewKeyring,
} from '@hangman/protocol';
import { refusal } from '../platform/refusals.ts';
import { newPlainSecret } from '../platform/secrets.ts';
import type { KeyringStore, StoredKeyring } from './store.ts';

const MOST_CONFLICTS = 50;
const DROPS_REMEMBERED = 500;

const nameOf = ({ kind, id }: KeyringItemName) => JSON.stringify([kind, id]);
const byName = <Item extends KeyringItemName>(items: Item[]) =>
  new Map(items.map((item) => [nameOf(item), item]));

function changed(before: Keyring, { put = [], drop = [] }: KeyringChange): Keyring {
  const [items, dropped] = [byName(before.items), byName(before.dropped)];
  for (const [name, item] of byName(drop)) {
    items.delete(name);
    dropped.set(name, item);
  }
  for (const [name, item] of byName(put)) {
    items.set(name, item);
    dropped.delete(name);
  }
  const keyring = { items: [...items.values()], dropped: [...dropped.values()].slice(-DROPS_REMEMBERED) };
  if (items.size > KEYRING.items || Buffer.byteLength(JSON.stringify(keyring.items)) > KEYRING.bytes)
    throw refusal('too_large.keyring', KEYRING.items, KEYRING.bytes / 1024);
  return keyring;
}

/** The keys that a private link brings to another computer. They change item by item, so two computers merge. */
export class Keyrings {
  constructor(private readonly store: KeyringStore) {}

  async create(change: KeyringChange): Promise<NewKeyring> {
    const secret = newPlainSecret();
    const keyring = changed({ items: [], dropped: [] }, change);
    await this.store.insert(secret, keyring);
    return { secret, ...keyring };
  }

  async read(secret: string): Promise<Keyring> {
    return (await this.stored(secret)).keyring;
  }

  async change(secret: string, change: KeyringChange): Promise<Keyring> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const before = await this.stored(secret);
      const keyring = changed(before.keyring, change);
      if (await this.store.replace(secret, before, keyring)) return keyring;
    }
    throw refusal('busy.keyring');
  }

  async delete(secret: string): Promise<void> {
    if (!(await this.store.delete(secret))) throw refusal('unknown_keyring');
  }

  private async stored(secret: string): Promise<StoredKeyring> {
    const stored = await this.store.load(secret);
    if (!stored) throw refusal('unknown_keyring');
    return stored;
  }
}
