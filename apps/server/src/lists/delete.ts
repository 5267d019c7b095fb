import { Refusal } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { hasFile, openDatabase } from '../platform/database/open.ts';
import { CAPS } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { summaryOf } from './lists.ts';
import { ListStore } from './store.ts';

/** Deletes a list by its id or by either of its links, also while servers run. It gives what the list was. */
export async function deleteList(location: string, idOrLink: string): Promise<ListSummary> {
  // Opening a mistyped path would make a database there.
  if (!location.includes('://') && !hasFile(location))
    throw new Refusal('bad_database', `There is no database at ${location}.`);
  const id = /([^/?#\s]+)\/*(?:[?#].*)?$/.exec(idOrLink.trim())?.[1] ?? '';
  const db = await openDatabase(location);
  try {
    const store = new ListStore(db, CAPS);
    const list = await store.list(id);
    if (!list) throw refusal('unknown_list');
    await store.delete(id);
    return summaryOf(list);
  } finally {
    await db.close();
  }
}
