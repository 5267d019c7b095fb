import { type Entry, inCategory, pictureListId, type WordList } from '@hangman/engine';
import type { LibraryList } from './list.ts';

/** One category of a picture list, as a list of its own. The catalogue has it inside that list's line. */
export function pictureCategory(lists: Map<string, LibraryList>, id: string): WordList | undefined {
  const whole = lists.get(id.slice(0, id.lastIndexOf('-')));
  const part = whole?.info().categories?.find((each) => each.id === id);
  if (!whole || !part) return undefined;
  const { language, version, entries } = whole.list();
  return { id, name: part.name, language, version, entries: inCategory(entries, part.category) };
}

/** Entries that were copied from a picture list as a phrase and a clue, with their meanings back. */
export function withMeanings(
  library: { list(id: string): WordList | undefined },
  { language, entries }: Pick<WordList, 'language' | 'entries'>,
): Entry[] {
  const things = new Map(library.list(pictureListId(language))?.entries.map((thing) => [thing.clue, thing]));
  return entries.map((entry) => {
    const thing = things.get(entry.clue);
    return thing?.phrase === entry.phrase ? thing : entry;
  });
}
