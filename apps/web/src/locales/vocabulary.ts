import { LEVELS, type Level, type Topic, vocabularyListId } from '@hangman/engine';
import { t } from '@lingui/core/macro';
import { INTERFACES } from './languages.ts';
import { languageName } from './names.ts';
import { pictures } from './pictures.ts';

function listName(code: string, level?: Level): string {
  const language = languageName(code);
  return level ? t`Words with meanings: ${language}, level ${level}` : t`Words with meanings: ${language}`;
}

const topics: Partial<Record<Topic, string>> = {
  ...pictures.categories,
  time: t({ message: 'Time and numbers', comment: 'Stands in for a meaning: name no single thing' }),
  music: t({ message: 'Music', context: 'topic' }),
  stories: t`Stories and magic`,
  science: t`Science and space`,
  sayings: t`Something people say`,
  actions: t({ message: 'A verb', comment: 'Stands in for a meaning' }),
  qualities: t({ message: 'An adjective', comment: 'Stands in for a meaning' }),
};

export const vocabulary = {
  name: t`Words with meanings`,
  /** By id. Each language of the interface has one. */
  lists: Object.keys(INTERFACES).flatMap((code) =>
    [undefined, ...LEVELS].map((level) => [vocabularyListId(code, level), listName(code, level)] as const),
  ),
  level: t({ message: 'Level', context: 'of words to learn' }),
  allLevels: t`All levels`,
  levelName: (level: Level) => (level === 1 ? t`Level 1: first words` : t`Level ${level}`),
  learn: t`Learn these words`,
  topics,
  looksAlike: t`Much like the word in your language`,
};
