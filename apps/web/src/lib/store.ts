import type { Store } from '@hangman/client';
import { useSyncExternalStore } from 'react';

export function useStore<T>(store: Pick<Store<T>, 'get' | 'subscribe'>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
