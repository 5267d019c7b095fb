import type { KeyringItem } from '@hangman/protocol';
import { api } from './api.ts';
import { linkKeyring } from './keyring/linking.ts';
import { stored } from './storage.ts';

// The keys that this browser holds, of whatever kind. They stay here until someone asks for the private link.
// From then on the server has them too, under the link's secret, and every computer that opened it follows.

const state = stored('keyring');

const link = linkKeyring(state, {
  create: (body) => api('POST keyring', { body }),
  read: (key) => api('GET keyring', { key }),
  change: (key, body) => api('PATCH keyring', { key, body }),
});

addEventListener('online', link.sendChanges);
link.sendChanges();

export const keyring = { get: state.get, subscribe: state.subscribe };

export const {
  sync: syncKeyring,
  save: saveKeyring,
  secret: keyringSecret,
  wouldShare: wouldShareKeys,
  join: joinKeyring,
} = link;

export const markKeyringKept = () => state.set({ ...state.get(), kept: true });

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
      if (JSON.stringify(find(data.id)) !== JSON.stringify(data)) link.put({ kind, id: data.id, data });
    },
    drop: (id: string) => link.drop({ kind, id }),
  };
}
