import type { Meaning, Settings, View } from '@hangman/engine';
import { runsOf } from '../../lib/emoji.ts';
import { language as own } from '../../locales/language.ts';
import { pictures } from '../../locales/pictures.ts';
import { vocabulary } from '../../locales/vocabulary.ts';

/** A clue as one viewer gets it. */
export interface Clue {
  /** Emoji to draw large, with what a screen reader calls them. Their own names would often be the answer. */
  picture?: { emoji: string; name: string };
  /** It may have emoji in mid-sentence. */
  writing?: { text: string; language: string; translation?: boolean };
}

/** Emoji at the start or the end are the picture. */
function typedClue(typed: string, language: string): Clue {
  const runs = runsOf(typed);
  const ends = runs.filter(({ emoji }, at) => emoji && (at === 0 || at === runs.length - 1));
  const emoji = ends.map(({ text }) => text.replaceAll(' ', '')).join('');
  const text = runs
    .map((run) => (ends.includes(run) ? '' : run.text))
    .join('')
    .trim();
  return {
    picture: emoji ? { emoji, name: pictures.picture } : undefined,
    writing: text ? { text, language } : undefined,
  };
}

/** A word that would give the answer away is never sent, and then the picture stands in. */
function pictureClue(emoji: string, meaning: Meaning, wanted: Settings['pictureClue']): Clue {
  const word = meaning.translations[own];
  const writing = word && wanted !== 'picture' ? { text: word, language: own, translation: true } : undefined;
  if (writing && wanted === 'word') return { writing };
  const name =
    word && !writing
      ? pictures.pictureOf(word)
      : pictures.pictureIn(vocabulary.topics[meaning.category] ?? '');
  return { picture: { emoji, name }, writing };
}

/** With no picture to stand in, a learner is told the topic, and that the word is like their own. */
function wordClues({ translations, category }: Meaning, language: string): Clue[] {
  const word = translations[own];
  if (word) return [{ writing: { text: word, language: own, translation: true } }];
  const hints = [vocabulary.topics[category], !language.startsWith(own) && vocabulary.looksAlike];
  return hints.flatMap((text) => (text ? { writing: { text, language: own } } : []));
}

export function cluesOf({ round, settings }: View): Clue[] {
  const { clue, meaning, furtherClues = [], language } = round;
  const typed = [...new Set([...(clue ? [clue] : []), ...furtherClues])];
  const topic = round.topic && vocabulary.topics[round.topic];
  const clues = typed.flatMap((each) => {
    if (!meaning || each !== clue) return typedClue(each, language);
    return meaning.level ? wordClues(meaning, language) : pictureClue(each, meaning, settings.pictureClue);
  });
  return topic ? [{ writing: { text: topic, language: own } }, ...clues] : clues;
}

/** Each part of a clue, for the live region. */
export function clueAloud({ picture, writing }: Clue): string[] {
  const written = runsOf(writing?.text ?? '').map(({ text, emoji }) =>
    emoji ? `(${pictures.picture})` : text,
  );
  return [picture?.name ?? '', written.join('')].filter(Boolean);
}
