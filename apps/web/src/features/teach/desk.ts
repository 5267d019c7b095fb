import type { Desk } from '@hangman/protocol';
import { useAnswer } from '../../lib/answers.ts';
import { api } from '../../lib/api.ts';
import { keepList, savedLists } from '../../lib/saved-lists.ts';
import { type Keyed, savedClasses, savedHomework, savedLessons } from '../../lib/saved-reports.ts';
import { useStore } from '../../lib/store.ts';

const REFRESH_MS = 60_000;

const keysOf = (items: Keyed[]) => items.map(({ id, key }) => ({ id, key }));

/** The key of a list that is gone stays out of sight, since a restored backup may bring the list back. */
function keepUpWith({ lists, classes }: Desk) {
  for (const saved of savedLists.get()) {
    const list = lists.find(({ id }) => id === saved.id);
    if (list) keepList(list, saved.key);
    else savedLists.keep({ ...saved, gone: true });
  }
  for (const { id, name } of classes) {
    const saved = savedClasses.find(id);
    if (saved) savedClasses.keep({ ...saved, name });
  }
}

/** Asks how all that the page holds now stands, which also keeps it from expiring. */
export function useDesk() {
  const held = {
    lists: keysOf(useStore(savedLists)),
    homework: keysOf(useStore(savedHomework)),
    lessons: keysOf(useStore(savedLessons)),
    classes: keysOf(useStore(savedClasses)),
  };
  return useAnswer(held, (body) => api('POST desk', { body }), {
    every: REFRESH_MS,
    keep: true,
    onValue: keepUpWith,
  });
}
