import { createStore } from '@hangman/client';
import type { ListChange, ListPreview, OwnList, Upload } from '@hangman/protocol';
import { stopDealingFrom } from '../../game/setup/setups.ts';
import { useApi } from '../../lib/answers.ts';
import { api, FILE_PATIENCE_MS } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { learners } from '../../lib/learning.ts';
import { navigate } from '../../lib/router.ts';
import { keepList, pageOfList, savedLists } from '../../lib/saved-lists.ts';

/** A list that this page may edit. `onChange` takes it as it is after an edit. */
export interface Editable {
  list: OwnList;
  listKey: string;
  onChange(list: OwnList): void;
}

/** How the list that was just saved was read, for its page to show. */
export const justSaved = createStore<{ id: string; reading: ListPreview } | undefined>(undefined);

/** Saves a new list, remembers its key and opens its page. */
export async function saveList(body: Blob, upload: Upload) {
  const { id, key, list, reading } = await api('POST lists', { body, query: upload });
  keepList(list, key);
  justSaved.set({ id, reading });
  navigate(pageOfList(id));
}

export async function changeList({ list, listKey, onChange }: Editable, body: ListChange) {
  onChange(await api('PATCH lists/:id', { id: list.id, body, key: listKey }));
}

export async function downloadList({ list, listKey }: Editable) {
  const file = await api('GET lists/:id/xlsx', { id: list.id, key: listKey }, { timeout: FILE_PATIENCE_MS });
  download(`${list.name}.xlsx`, file);
}

/** Leaves its page and forgets it, also as a remembered choice, or "Play solo" would go on asking for it. */
export function leaveList(id: string) {
  navigate(learners.get().length > 0 ? 'learn' : 'teach', { replace: true });
  savedLists.drop(id);
  stopDealingFrom(id);
}

/** Until the server answers, it is taken to accept lists, as most do. */
export function useUploadsOn(): boolean {
  return useApi('GET info', {}).value?.uploads ?? true;
}
