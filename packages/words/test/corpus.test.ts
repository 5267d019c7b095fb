import { expect, test } from 'vitest';
import { readDataLines } from '../src/bundled-data.ts';
import { LISTS, PLAIN_WORDS } from './corpus.ts';
import { brief, read } from './list-files.ts';

test.each(LISTS)('%s', async (_, text, entries, name = undefined) => {
  expect(brief(await read(text, { name, likely: true }))).toEqual(entries);
});

test.each(PLAIN_WORDS)('the language is %s: %s', async (language, words) => {
  expect((await read(words.replaceAll(',', '\n'))).language).toBe(language);
});

test.each([
  ...['es', 'de', 'fr', 'it', 'pt', 'nl', 'pl'].map((code) => [`daily/${code}`, code]),
  ...['athletes', 'characters', 'cities', 'countries', 'films', 'food'].map((name) => [
    `lists/${name}`,
    'en',
  ]),
  ['lists/norwegian', 'nb'],
])('of ten lists of eight from %s, nine or more are called %s', async (file, language) => {
  const phrases = readDataLines(`${file}.txt`).map((line) => line.split(' | ')[0]);
  const step = Math.floor(phrases.length / 8);
  const lists = Array.from({ length: 10 }, (_, first) =>
    phrases.filter((_, at) => at % step === first % step).slice(0, 8),
  );
  const readings = await Promise.all(lists.map((list) => read(list.join('\n'), { format: 'lines' })));
  expect(readings.filter((reading) => reading.language === language).length).toBeGreaterThanOrEqual(9);
});
