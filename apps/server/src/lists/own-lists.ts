import { Refusal, readText, showsSomething, tidy, unwrap } from '@hangman/engine';
import {
  type Addition,
  type EntryPage,
  type EntrySearch,
  type ListChange,
  type ListPreview,
  OWN_LISTS,
  type OwnList,
  type SavedList,
  type Upload,
} from '@hangman/protocol';
import { KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newPlainSecret } from '../platform/secrets.ts';
import type { ListWorker } from './list-worker.ts';
import { summaryOf } from './lists.ts';
import type { Contents } from './packing.ts';
import type { ListStore, StoredList } from './store.ts';
import type { PackedList } from './tasks.ts';

const MOST_CONFLICTS = 50;

export function readListName(typed: string): string {
  const name = unwrap(readText(typed, "list's name", OWN_LISTS.name));
  if (!showsSomething(name)) throw refusal('no_name.list');
  return name;
}

/** After the first of the list's title and its file's name that shows something. */
function nameAfter(title = '', file = ''): string {
  const names = [title, file.replace(/\.\w+$/, '')].map((text) => {
    const name = tidy(text.replace(/[\p{Cc}\p{Cs}_]/gu, ' '));
    return [...name].slice(0, OWN_LISTS.name).join('').trim();
  });
  return names.find(showsSomething) ?? 'Word list';
}

/** What the maker of a list can do with it. The routes have checked the key by now. */
export class OwnLists {
  constructor(
    private readonly store: ListStore,
    private readonly worker: ListWorker,
    /** The address whose share of the worker's time is spent. */
    private readonly caller: string,
  ) {}

  async stored(id: string): Promise<StoredList> {
    const list = await this.store.list(id);
    if (!list) throw refusal('unknown_list');
    return list;
  }

  async describe(id: string): Promise<OwnList> {
    const list = await this.stored(id);
    const keptUntil = new Date(list.usedAt + KEPT.list).toISOString().slice(0, 10);
    return { ...summaryOf(list), unseen: list.entriesHidden, keptUntil };
  }

  noteUse(list: StoredList): Promise<void> {
    return this.store.noteUse(list);
  }

  async delete(id: string): Promise<void> {
    await this.store.delete(id);
  }

  preview(bytes: Uint8Array, upload: Upload): Promise<ListPreview> {
    return this.worker.inTurn(this.caller, () => this.worker.run('preview', { bytes, upload }));
  }

  async create(bytes: Uint8Array, upload: Upload): Promise<SavedList> {
    const given = upload.name?.trim() ? readListName(upload.name) : undefined;
    const [id, key] = [newPlainSecret(), newPlainSecret()];
    return this.worker.inTurn(this.caller, async () => {
      const { reading, contents } = await this.worker.run('create', { bytes, upload });
      const name = given ?? nameAfter(reading.title, upload.file);
      await this.store.insert(
        { id, keyHash: hashOf(key), name, entriesHidden: upload.unseen ?? false },
        contents,
      );
      return { id, key, list: await this.describe(id), reading };
    });
  }

  async append(id: string, bytes: Uint8Array, upload: Upload): Promise<Addition> {
    const { added, reading } = await this.rewrite(id, true, (current) =>
      this.worker.run('append', { ...current, bytes, upload }),
    );
    return { list: await this.describe(id), added, reading };
  }

  async change(id: string, { name: typed, ...change }: ListChange): Promise<OwnList> {
    const name = typed === undefined ? undefined : readListName(typed);
    const grows = Boolean(change.add?.length || change.replace);
    if (Object.keys(change).length > 0)
      await this.rewrite(id, grows, (current) => this.worker.run('change', { ...current, change }));
    if (name) await this.store.rename(id, name);
    return this.describe(id);
  }

  page(id: string, search: EntrySearch): Promise<EntryPage> {
    return this.worker.inTurn(this.caller, async () =>
      this.worker.run('page', { ...(await this.load(id)).current, search }),
    );
  }

  file(id: string, format: 'csv' | 'xlsx'): Promise<Uint8Array> {
    return this.worker.inTurn(this.caller, async () =>
      this.worker.run(format, (await this.load(id)).current),
    );
  }

  private async load(id: string): Promise<{ list: StoredList; current: PackedList }> {
    for (let conflicts = 0; ; conflicts++) {
      const list = await this.stored(id);
      try {
        return { list, current: { packed: await this.store.entries(list), language: list.language } };
      } catch (error) {
        // Another node's edit has erased that version meanwhile.
        if (!(error instanceof Refusal && error.code === 'busy' && conflicts < MOST_CONFLICTS)) throw error;
      }
    }
  }

  /** If another node edits the list meanwhile, the edit is made again on top of that one. */
  private rewrite<T extends { contents?: Contents }>(
    id: string,
    grows: boolean,
    edit: (current: PackedList) => Promise<T>,
  ): Promise<T> {
    return this.worker.inTurn(this.caller, async () => {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        const { list, current } = await this.load(id);
        const edited = await edit(current);
        if (!edited.contents || (await this.store.replace(list, edited.contents, grows))) return edited;
      }
      throw refusal('busy.lists');
    });
  }
}
