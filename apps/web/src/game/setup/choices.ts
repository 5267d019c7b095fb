import { judgingOf, listIdOf, mayDodge, type Settings } from '@hangman/engine';
import type { ListChoices } from '@hangman/protocol';
import { useState } from 'react';
import { useApi } from '../../lib/answers.ts';
import { text } from '../../locales/index.ts';
import type { Draft } from './draft.ts';

const words = text.starting;

/** The first thing in a draft that its list cannot be played with, put right, and the reason. */
function correctionOf(value: Draft['value'], choices: ListChoices): [Partial<Settings>, string] | undefined {
  const { language, length, difficulty } = value;
  // A judge who types may use any alphabet.
  if (language && !choices.languages.includes(language))
    return judgingOf(value).hasSeat ? undefined : [{ language: null }, words.listAlphabet];
  if (mayDodge(value) && !choices.dodges) return [{ judge: 'file' }, words.honestJudge];
  if (length !== 'any' && !choices.lengths.includes(length)) return [{ length: 'any' }, words.anyLength];
  if (difficulty !== 'any' && !choices.difficulties.includes(difficulty))
    return [{ difficulty: 'any' }, words.anyDifficulty];
  return undefined;
}

/** What the draft's list can be played with, once that is known. The draft is kept to it, and `note` says how. */
export function useChoices({ value, onChange }: Draft): { choices?: ListChoices; note?: string } {
  const { judge, list, language, accents, length } = value;
  const id = list === undefined ? undefined : listIdOf({ judge, list });
  // With no list named, any judge but a file may deal from one in the chosen language.
  const strays = judgingOf(value).followsLanguage && list === null && language !== null;
  const [note, setNote] = useState<{ id?: string; text: string }>();
  const request = id === undefined || strays ? undefined : { id, body: { judge, language, accents, length } };
  // With no answer everything is offered, and the server has the last word.
  const known = useApi('POST lists/:id/choices', request, {
    keep: true,
    onValue(choices) {
      const correction = correctionOf(value, choices);
      if (!correction) return;
      onChange(correction[0]);
      setNote({ id, text: correction[1] });
    },
  });
  return {
    choices: known.to?.id === id ? known.value : undefined,
    note: note?.id === id ? note?.text : undefined,
  };
}
