import { writeFileSync } from 'node:fs';
import { dataFile, readDataLines } from '../src/bundled-data.ts';
import { type BundledInfo, readBundledEntries } from '../src/library/bundled.ts';
import { PICTURES_FILE } from './pictures.ts';

const ARTICLE = /^(?:(?:el|l[aeo]s?|der?|die|das|il?|gli|[ao]s?|het) |l’)/;

/** The phrase file's own topics or, in another language, those of its words that have a picture or a meaning. */
function topicsIn(language: string): [phrase: string, topic: string | undefined][] {
  if (language === 'en') {
    return readDataLines('topics.txt').flatMap((line) => {
      const [topic, ...phrases] = line.split('|');
      return phrases.map((phrase): [string, string | undefined] => [phrase, topic]);
    });
  }
  return ['vocabulary.txt', PICTURES_FILE]
    .flatMap((file) => readBundledEntries(file, language))
    .filter(({ meaning }) => meaning?.category !== 'other')
    .map(({ phrase, meaning }) => [phrase.replace(ARTICLE, ''), meaning?.category]);
}

/** Writes a copy of a list of plain words with the topics that are known, and gives the list with that file. */
export function withTopics<List extends Pick<BundledInfo, 'id' | 'language' | 'file'>>(list: List): List {
  const topics = new Map(topicsIn(list.language));
  const lines = readDataLines(list.file).map((phrase) =>
    topics.has(phrase) ? [phrase, '', topics.get(phrase)].join(' | ') : phrase,
  );
  const file = `generated/${list.id}.txt`;
  writeFileSync(dataFile(file), `${lines.join('\n')}\n`);
  return { ...list, file };
}
