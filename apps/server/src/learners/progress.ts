import type { Entry } from '@hangman/engine';
import type { Learning, ListProgress } from '@hangman/protocol';
import { dueAmong, isKnownWell, newLeft } from './schedule.ts';
import type { StudiedList, Study, Word } from './studies.ts';

const HARD_SHOWN = 8;

/** Gives entries with their clues in the reader's language. */
export type Translate = (language: string, entries: Entry[]) => Entry[];

const open = (words: Word[]) => words.filter(({ owed }) => !owed);

export const dueIn = (words: Word[], today: number) => dueAmong(open(words), today);

/** The new words that a list has for the rest of today. */
export const freshIn = ({ memories }: Study, { unmet }: StudiedList, today: number) =>
  unmet.slice(0, newLeft(memories, today));

const countsOf = (words: Word[], today: number) => ({
  due: dueIn(words, today).length,
  known: words.filter(({ memory }) => memory.known).length,
});

function hardIn({ met, language }: StudiedList, translate: Translate): ListProgress['hard'] {
  const hard = open(met)
    .filter(({ memory }) => memory.misses > 0 && !isKnownWell(memory))
    .sort(({ memory: a }, { memory: b }) => b.misses - a.misses || Number(a.known) - Number(b.known))
    .slice(0, HARD_SHOWN);
  const entries = hard.map(({ entry }) => entry);
  return translate(language, entries).map(({ phrase, clue }, at) => ({
    phrase,
    clue,
    misses: hard[at]?.memory.misses ?? 0,
  }));
}

/** It counts a list's words, and names only some that the learner has met. */
export function progressOf(study: Study, today: number, translate: Translate): Learning {
  const lists = study.lists.map((list) => {
    const { id, name, language, size, met, unmet } = list;
    const soonest = open(met).reduce((day, { memory }) => Math.min(day, memory.due), Infinity);
    const next = unmet.length > 0 ? 1 : Math.max(1, soonest - today);
    return {
      ...{ id, name, language, size, met: met.length, ...countsOf(met, today) },
      knownWell: met.filter(({ memory }) => isKnownWell(memory)).length,
      fresh: freshIn(study, list, today).length,
      nextIn: next < Infinity ? next : undefined,
      hard: hardIn(list, translate),
    };
  });
  return { ...countsOf(study.words, today), lists };
}
