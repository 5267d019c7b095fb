import { digest } from '@hangman/engine';
import type { ListSummary } from '@hangman/protocol';
import { keyringItems } from './keyring.ts';

/** A list whose private key is on the keyring, as it was when last opened. */
interface KeptList extends ListSummary {
  key: string;
  /** The server no longer has it. */
  gone?: true;
}

export const savedLists = keyringItems<KeptList>('list');

export const keyOfList = (id: string) => savedLists.find(id)?.key;

/** An id is enough to play a list, and the browser's history outlasts the key. So its page goes by another name. */
export const pageOfList = (id: string) => `lists/${digest(id).toString(36)}`;

/** The id of the list whose page has this name, which in an edit link is the id itself. */
export const listNamed = (name: string) =>
  savedLists.get().find(({ id }) => pageOfList(id) === `lists/${name}`)?.id ?? name;

export function keepList({ id, name, language, group, size, lengths }: ListSummary, key: string) {
  savedLists.keep({ id, key, name, language, group, size, lengths });
}
