import { type Entry, inCategory, pictureListId, vocabularyListId, type WordList } from '@hangman/engine';
import type { LibraryList } from './list.ts';

/** One category or level of a list, as a list of its own. The catalogue has it inside that list's line. */
export function partOfList(lists: Map<string, LibraryList>, id: string): WordList | undefined {
  const whole = lists.get(id.slice(0, id.lastIndexOf('-')));
  const part = whole?.info().categories?.find((each) => each.id === id);
  if (!whole || !part) return undefined;
  const { language, version, entries } = whole.list();
  return { id, name: part.name, language, version, entries: inCategory(entries, part.category) };
}

/** Entries that were copied from a bundled list as a phrase and a clue, with their meanings back. */
export function withMeanings(
  library: { list(id: string): WordList | undefined },
  { language, entries }: Pick<WordList, 'language' | 'entries'>,
): Entry[] {
  const keyOf = ({ phrase, clue }: Entry) => `${phrase}\n${clue}`;
  const bundled = [pictureListId(language), vocabularyListId(language)].flatMap(
    (id) => library.list(id)?.entries ?? [],
  );
  const known = new Map(bundled.map((entry) => [keyOf(entry), entry]));
  return entries.map((entry) => known.get(keyOf(entry)) ?? entry);
}

/** Results or entries in which each bundled word has its meaning in the reader's language as its clue. */
export function translated<Word extends Entry>(
  library: Parameters<typeof withMeanings>[0],
  { language, entries }: { language: string; entries: Word[] },
  reader?: string | null,
): Word[] {
  const known = entries.length > 0 ? withMeanings(library, { language, entries }) : [];
  return entries.map((entry, at) => {
    const { level, translations, lookAlikes } = known[at]?.meaning ?? {};
    return level ? { ...entry, clue: { ...translations, ...lookAlikes }[reader ?? 'en'] } : entry;
  });
}
