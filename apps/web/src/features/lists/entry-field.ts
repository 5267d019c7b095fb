import type { Entry } from '@hangman/engine';
import { AS_TYPED } from '../../lib/as-typed.ts';
import { listsText } from '../../locales/lists.ts';

/** The props of the box for one part of an entry. */
export function entryField(
  entry: Entry,
  setEntry: (entry: Entry) => void,
  part: 'phrase' | 'note' | 'clue' | 'category',
) {
  return {
    label: listsText.editing[part],
    value: entry[part] ?? '',
    required: part === 'phrase',
    ...(part === 'phrase' && AS_TYPED),
    onChange: (typed: string) => setEntry({ ...entry, [part]: typed }),
  };
}
