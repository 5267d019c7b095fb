import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
  type Entry,
  inCategory,
  PICTURE_CATEGORIES,
  type PictureCategory,
  pictureListId,
} from '@hangman/engine';
import { distance } from 'fastest-levenshtein';
import { dataFile, readDataLines } from '../src/bundled-data.ts';
import type { BundledInfo } from '../src/library/bundled.ts';
import { describeList } from '../src/library/list.ts';

const require = createRequire(import.meta.url);

const LANGUAGES = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'pl', 'uk', 'ar'];

const CATEGORY_NAMES: Record<PictureCategory, string> = {
  animals: 'Pictures: animals',
  food: 'Pictures: food and drink',
  nature: 'Pictures: nature',
  travel: 'Pictures: places and travel',
  people: 'Pictures: people and the body',
  clothes: 'Pictures: things to wear',
  play: 'Pictures: sport and play',
  things: 'Pictures: everyday things',
};

/** The items on a data file's lines that start with `label:`. */
function itemsOf(file: string, label: string, separator: string): string[] {
  return readDataLines(file)
    .filter((line) => line.startsWith(`${label}: `))
    .flatMap((line) => line.slice(label.length + 2).split(separator));
}

function namesIn(language: string, emojis: string[]): Map<string, string> {
  const file = require.resolve(`cldr-annotations-full/annotations/${language}/annotations.json`);
  const { annotations } = JSON.parse(readFileSync(file, 'utf8')).annotations;
  const names = new Map<string, string>(emojis.map((emoji) => [emoji, annotations[emoji].tts[0]]));
  for (const correction of itemsOf('pictures/corrections.txt', language, ', ')) {
    const [emoji = '', ...words] = correction.split(' ');
    if (!names.has(emoji)) throw new Error(`"${correction}" corrects nothing in pictures/things.txt.`);
    names.set(emoji, words.join(' '));
  }
  return names;
}

const plainWordsOf = (name: string) =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/\P{L}+/u);

/** The share of two words' letters that may differ for one still to spell out the other: elephant, elefante. */
const MOST_DIFFERENT = 0.4;
const SHORTEST_TELLTALE = 3;

/** Whether reading one name shows how to spell the other, or a word of it. */
function looksAlike(one: string, other: string): boolean {
  const [ours, theirs] = [one, other].map((name) => {
    const words = plainWordsOf(name);
    return [words.join(''), ...words.filter((word) => word.length > SHORTEST_TELLTALE)];
  }) as [string[], string[]];
  return ours.some((a) =>
    theirs.some(
      (b) =>
        distance(a, b) <= MOST_DIFFERENT * Math.max(a.length, b.length) ||
        (Math.min(a.length, b.length) >= SHORTEST_TELLTALE && (a.includes(b) || b.includes(a))),
    ),
  );
}

/** Without the selector, a sun or a heart may be drawn as a black sign. */
const inColour = (emoji: string) => (/\p{Emoji_Presentation}/u.test(emoji) ? emoji : `${emoji}\ufe0f`);

/** Writes a list of the same things in each language, and gives their lines of the catalogue. */
export function writePictures(): BundledInfo[] {
  const things = PICTURE_CATEGORIES.flatMap((category) =>
    itemsOf('pictures/things.txt', category, ' ').map((emoji) => ({ emoji, category })),
  );
  const emojis = things.map(({ emoji }) => emoji);
  const names = new Map(LANGUAGES.map((language) => [language, namesIn(language, emojis)]));
  const nameOf = (emoji: string, language: string) => names.get(language)?.get(emoji) ?? '';

  return LANGUAGES.map((language) => {
    const entries = things.map(({ emoji, category }): Entry => {
      const phrase = nameOf(emoji, language);
      const unlike = LANGUAGES.filter((other) => !looksAlike(phrase, nameOf(emoji, other)));
      const translations = Object.fromEntries(unlike.map((other) => [other, nameOf(emoji, other)]));
      return { phrase, clue: inColour(emoji), meaning: { category, translations } };
    });
    const id = pictureListId(language);
    const file = `generated/${id}.txt`;
    const lines = entries.map(
      ({ phrase, clue, meaning }) => `${phrase} | ${clue} | ${JSON.stringify(meaning)}\n`,
    );
    writeFileSync(dataFile(file), lines.join(''));
    const categories = PICTURE_CATEGORIES.map((category) => {
      const part = { id: pictureListId(language, category), name: CATEGORY_NAMES[category], language };
      return { ...describeList({ ...part, entries: inCategory(entries, category) }, 'pictures'), category };
    });
    return { ...describeList({ id, name: 'Pictures', language, entries }, 'pictures'), categories, file };
  });
}
