import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PICTURE_CATEGORIES } from '@hangman/engine';
import { dataFile, readDataLines } from '../src/bundled-data.ts';

const require = createRequire(import.meta.url);

export const LANGUAGES = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'pl', 'uk', 'ar'];

export const PICTURES_FILE = 'generated/pictures.txt';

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

/** Without the selector, a sun or a heart may be drawn as a black sign. */
const inColour = (emoji: string) => (/\p{Emoji_Presentation}/u.test(emoji) ? emoji : `${emoji}\ufe0f`);

/** Writes the table of things: a row each, with its name in every language. */
export function writePictures(): void {
  const things = PICTURE_CATEGORIES.flatMap((category) =>
    itemsOf('pictures/things.txt', category, ' ').map((emoji) => ({ emoji, category })),
  );
  const emojis = things.map(({ emoji }) => emoji);
  const columns = LANGUAGES.map((language) => namesIn(language, emojis));
  const rows = things.map(({ emoji, category }) => [
    inColour(emoji),
    category,
    ...columns.map((names) => names.get(emoji)),
  ]);
  const lines = [['picture', 'category', ...LANGUAGES], ...rows].map((cells) => `${cells.join('|')}\n`);
  writeFileSync(dataFile(PICTURES_FILE), lines.join(''));
}
