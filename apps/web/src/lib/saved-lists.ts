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

export function keepList({ id, name, language, group, size, lengths }: ListSummary, key: string) {
  savedLists.keep({ id, key, name, language, group, size, lengths });
}
