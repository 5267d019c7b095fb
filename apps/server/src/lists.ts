import { Refusal, type WordList } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import type { Library } from '@hangman/words';

/** One version of a list. Only a worker thread needs the entries, so they are fetched on demand, as JSON. */
export interface ListHandle extends Omit<WordList, 'entries'> {
  own: boolean;
  entries(): Promise<string>;
}

function handleOf({ entries, ...list }: WordList): ListHandle {
  return { ...list, own: false, entries: async () => JSON.stringify(entries) };
}

/** Every list that a room can deal from. */
export class Lists {
  constructor(private readonly library: Library) {}

  async find(id: string): Promise<ListHandle> {
    const list = this.library.list(id);
    if (!list) throw new Refusal('unknown_list', 'There is no such list. It may have been deleted.');
    return handleOf(list);
  }

  /** The version that a round was dealt from or, if that is gone, the latest. */
  async findIfKept({ id }: Pick<WordList, 'id' | 'version'>): Promise<ListHandle | undefined> {
    const list = this.library.list(id);
    return list && handleOf(list);
  }

  dictionary(language: string): ListHandle | undefined {
    const list = this.library.dictionary(language);
    return list && handleOf(list);
  }

  catalogue(): ListSummary[] {
    return this.library.catalogue();
  }
}
