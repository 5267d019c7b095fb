import type { ListSummary } from '@hangman/protocol';
import { stored } from './storage.ts';

/** A list whose private key this browser holds, as it was when last opened here. */
export interface KeptList extends ListSummary {
  key: string;
}

/** The most recently opened first. None is ever dropped, since this may be the only copy of its key. */
export const savedLists = stored<KeptList[]>('lists', []);

export function keyOfList(id: string): string | undefined {
  return savedLists.get().find((list) => list.id === id)?.key;
}

export function keepList({ id, name, language, group, size, lengths }: ListSummary, key: string) {
  const others = savedLists.get().filter((list) => list.id !== id);
  savedLists.set([{ id, key, name, language, group, size, lengths }, ...others]);
}
