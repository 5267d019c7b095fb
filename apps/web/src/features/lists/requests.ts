import { createStore } from '@hangman/client';
import type { ListChange, ListPreview, OwnList, SavedList, ServerInfo, Upload } from '@hangman/protocol';
import { stopDealingFrom } from '../../game/setup/setups.ts';
import { api, fetchApi } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { useApi } from '../../lib/requests.ts';
import { navigate } from '../../lib/router.ts';
import { keepList, savedLists } from '../../lib/saved-lists.ts';

/** Long enough for 5 MB over a poor connection. */
const PATIENCE = 180_000;

/** A list that this page may edit. `onChange` takes it as it is after an edit. */
export interface Editable {
  list: OwnList;
  listKey: string;
  onChange(list: OwnList): void;
}

/** How the list that was just saved was read, for its page to show. */
export const justSaved = createStore<{ id: string; reading: ListPreview } | undefined>(undefined);

export function send<T>(route: string, body: Blob, upload: Upload, key?: string): Promise<T> {
  const given = Object.entries(upload).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return api<T>(`${route}?${query}`, { body, key, timeout: PATIENCE });
}

/** Saves a new list, remembers its key and opens its page. */
export async function saveList(body: Blob, upload: Upload) {
  const { id, key, list, reading } = await send<SavedList>('lists', body, upload);
  keepList(list, key);
  justSaved.set({ id, reading });
  navigate(`lists/${id}`);
}

export async function changeList({ list, listKey, onChange }: Editable, body: ListChange) {
  onChange(await api<OwnList>(`lists/${list.id}`, { method: 'PATCH', body, key: listKey }));
}

export async function downloadList({ list, listKey }: Editable) {
  const response = await fetchApi(`lists/${list.id}/csv`, { key: listKey, timeout: PATIENCE });
  download(`${list.name}.csv`, await response.blob());
}

/** Leaves its page and forgets it, also as a remembered choice, or "Play solo" would go on asking for it. */
export function leaveList(id: string) {
  navigate('teach', { replace: true });
  savedLists.drop(id);
  stopDealingFrom(id);
}

/** Until the server answers, it is taken to accept lists, as most do. */
export function useUploadsOn(): boolean {
  return useApi<ServerInfo>('info').value?.uploads ?? true;
}
