import { useApi } from '../../lib/answers.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { savedHomework, savedLessons } from '../../lib/saved-reports.ts';
import { useStore } from '../../lib/store.ts';

const keysOf = (items: { id: string; key: string }[]) => items.map(({ id, key }) => ({ id, key }));

/** Asks how all that the page holds now stands, which also keeps it from expiring. */
export function useDesk() {
  const body = {
    lists: keysOf(useStore(savedLists)),
    homework: keysOf(useStore(savedHomework)),
    lessons: keysOf(useStore(savedLessons)),
    classes: [],
  };
  return useApi('POST desk', { body });
}
