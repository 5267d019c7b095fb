import { inCategory, LEVELS, type ListPart, PICTURE_CATEGORIES } from '@hangman/engine';
import { type BundledInfo, readBundledEntries } from '../src/library/bundled.ts';
import { describeList } from '../src/library/list.ts';
import { LANGUAGES, PICTURES_FILE } from './pictures.ts';

const PICTURE_NAMES = {
  animals: 'animals',
  food: 'food and drink',
  nature: 'nature',
  travel: 'places and travel',
  people: 'people and the body',
  clothes: 'things to wear',
  play: 'sport and play',
  things: 'everyday things',
};

interface Table {
  group: 'pictures' | 'vocabulary';
  name: string;
  file: string;
  parts: [part: ListPart, name: string][];
}

const TABLES: Table[] = [
  {
    group: 'pictures',
    name: 'Pictures',
    file: PICTURES_FILE,
    parts: PICTURE_CATEGORIES.map((category) => [category, PICTURE_NAMES[category]]),
  },
  {
    group: 'vocabulary',
    name: 'Words with meanings',
    file: 'vocabulary.txt',
    parts: LEVELS.map((level) => [level, `level ${level}`]),
  },
];

/** The catalogue's lines for the lists with meanings: each table in each language, with its parts. */
export function describeTables(): BundledInfo[] {
  return TABLES.flatMap(({ group, name, file, parts }) =>
    LANGUAGES.map((language) => {
      const id = `${group}-${language}`;
      const entries = readBundledEntries(file, language);
      const categories = parts.map(([category, partName]) => {
        const part = { id: `${id}-${category}`, name: `${name}: ${partName}`, language };
        return { ...describeList({ ...part, entries: inCategory(entries, category) }, group), category };
      });
      return { ...describeList({ id, name, language, entries }, group), categories, file };
    }),
  );
}
