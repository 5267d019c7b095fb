import { readText, tidy, unwrap } from '@hangman/engine';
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
import { KEPT } from '../limits.ts';
import { summaryOf } from '../lists.ts';
import { refusal } from '../refusals.ts';
import { hashOf, newSecret } from '../secrets.ts';
import type { ListStore, StoredList } from '../store/list-store.ts';
import type { Contents } from './packing.ts';
import type { Scribe } from './scribe.ts';
import type { Held } from './tasks.ts';

const MOST_CONFLICTS = 50;

/** Letters and digits only: a chat app cuts a link at a last hyphen, and a command takes a first one for a flag. */
function newPlainSecret(): string {
  const secret = newSecret();
  return /[-_]/.test(secret) ? newPlainSecret() : secret;
}

function readListName(typed: string): string {
  const name = unwrap(readText(typed, "list's name", OWN_LISTS.name));
  if (!name) throw refusal('no_name.list');
  return name;
}

function nameAfter(title: string | undefined, file = ''): string {
  const name = tidy((title ?? file.replace(/\.\w+$/, '')).replace(/[\p{Cc}\p{Cs}_]/gu, ' '));
  return [...name].slice(0, OWN_LISTS.name).join('').trim() || 'Word list';
}

/** What the maker of a list can do with it. The routes have checked the key by now. */
export class OwnLists {
  constructor(
    private readonly store: ListStore,
    private readonly scribe: Scribe,
  ) {}

  async stored(id: string): Promise<StoredList> {
    const list = await this.store.list(id);
    if (!list) throw refusal('unknown_list');
    return list;
  }

  async describe(id: string): Promise<OwnList> {
    const list = await this.stored(id);
    const keptUntil = new Date(list.usedAt + KEPT.list).toISOString().slice(0, 10);
    return { ...summaryOf(list), unseen: list.unseen, keptUntil };
  }

  preview(bytes: Uint8Array, upload: Upload): Promise<ListPreview> {
    return this.scribe.inTurn(() => this.scribe.run('preview', { bytes, upload }));
  }

  async create(bytes: Uint8Array, upload: Upload): Promise<SavedList> {
    const given = upload.name?.trim() ? readListName(upload.name) : undefined;
    const [id, key] = [newPlainSecret(), newPlainSecret()];
    return this.scribe.inTurn(async () => {
      const { reading, contents } = await this.scribe.run('create', { bytes, upload });
      const name = given ?? nameAfter(reading.title, upload.file);
      await this.store.insert({ id, keyHash: hashOf(key), name, unseen: upload.unseen ?? false }, contents);
      return { id, key, list: await this.describe(id), reading };
    });
  }

  async append(id: string, bytes: Uint8Array, upload: Upload): Promise<Addition> {
    const { added, reading } = await this.rewrite(id, (held) =>
      this.scribe.run('append', { ...held, bytes, upload }),
    );
    return { list: await this.describe(id), added, reading };
  }

  async change(id: string, { name: typed, ...change }: ListChange): Promise<OwnList> {
    const name = typed === undefined ? undefined : readListName(typed);
    if (Object.keys(change).length > 0)
      await this.rewrite(id, (held) => this.scribe.run('change', { ...held, change }));
    if (name) await this.store.rename(id, name);
    return this.describe(id);
  }

  page(id: string, search: EntrySearch): Promise<EntryPage> {
    return this.scribe.inTurn(async () => this.scribe.run('page', { ...(await this.load(id)).held, search }));
  }

  csv(id: string): Promise<Uint8Array> {
    return this.scribe.inTurn(async () => this.scribe.run('csv', (await this.load(id)).held));
  }

  private async load(id: string): Promise<{ list: StoredList; held: Held }> {
    const list = await this.stored(id);
    return { list, held: { packed: await this.store.entries(list), language: list.language } };
  }

  /** If another node edits the list meanwhile, the edit is made again on top of that one. */
  private rewrite<T extends { contents?: Contents }>(
    id: string,
    edit: (held: Held) => Promise<T>,
  ): Promise<T> {
    return this.scribe.inTurn(async () => {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        const { list, held } = await this.load(id);
        const edited = await edit(held);
        if (!edited.contents || (await this.store.replace(list, edited.contents))) return edited;
      }
      throw refusal('busy.lists');
    });
  }
}
