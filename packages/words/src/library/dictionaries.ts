import { readFileSync } from 'node:fs';
import { everydayListOf, type WordList } from '@hangman/engine';
import { dataFile } from '../bundled-data.ts';
import { readBundledEntries } from './bundled.ts';
import { dailyWords } from './daily.ts';

/** A line of the index that the build writes, so that no dictionary is read before it is needed. */
export interface DictionaryFile {
  language: string;
  version: string;
  file: string;
}

export const DICTIONARIES_FILE = 'generated/dictionaries/index.json';

/** The words that the solver knows in one language. */
export interface Dictionary extends Omit<WordList, 'entries'> {
  /**
   * Set where nobody has read the words through, so that none may be dealt or shown: the id of the list whose
   * words may be.
   */
  vettedList?: string | undefined;
  read(): WordList;
  /** The words that a judge is likeliest to think of. The daily's are among them, so they are never shown. */
  familiar?(): WordList;
}

export function dictionaryOf(list: WordList): Dictionary {
  const { entries: _, ...about } = list;
  return { ...about, read: () => list };
}

const familiarIn = (language: string) => [
  ...readBundledEntries(`everyday/${language}.txt`),
  ...dailyWords(language).map((phrase) => ({ phrase })),
];

/** The dictionaries of languages other than English. Each is large, so it is read when asked for and not kept. */
export function unvettedDictionaries(): Dictionary[] {
  const index: DictionaryFile[] = JSON.parse(readFileSync(dataFile(DICTIONARIES_FILE), 'utf8'));
  return index.map(({ language, version, file }) => {
    const about = { id: `dictionary-${language}`, name: 'Dictionary', language, version };
    const read = () => ({ ...about, entries: readBundledEntries(file) });
    let kept: WordList | undefined;
    const familiar = () => (kept ??= { ...about, id: `familiar-${language}`, entries: familiarIn(language) });
    return { ...about, vettedList: everydayListOf(language), read, familiar };
  });
}
