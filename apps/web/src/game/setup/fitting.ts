import { type Band, judgingOf, listIdOf, mayDodge, type Settings, type View } from '@hangman/engine';
import type { ListChoices } from '@hangman/protocol';
import { text } from '../../locales/first.ts';
import { hasBand } from './setups.ts';

// What a list can be played with. A form keeps to it, and so does a remembered setup before it is sent.

const words = text.starting;

type Value = View['settings'];

/** Fewer words than this come round again too soon. */
const FEWEST = 8;

/** Whether a length or a difficulty leaves enough of a list to be offered. */
export const leavesEnough = ({ sizes }: ListChoices, choice: number | Band) =>
  (sizes[choice] ?? 0) >= Math.min(FEWEST, sizes.any || FEWEST);

/** The request for the choices of a value's list. Nothing, where the list is not known here. */
export function choicesRequest(value: Value, rated: boolean) {
  const { judge, list, language, accents, length } = value;
  // With no list named, any judge but a file may deal from one in the chosen language.
  const strays = judgingOf(value).followsLanguage && list === null && language !== null;
  if (list === undefined || strays) return undefined;
  const body = { judge, language, accents, length, rated: rated || hasBand(value) };
  return { id: listIdOf({ judge, list }), body };
}

/** The first thing in a value that its list cannot be played with, put right, and the reason. */
export function correctionOf(value: Value, choices: ListChoices): [Partial<Settings>, string] | undefined {
  const { language, length, difficulty } = value;
  // A judge who types may use any alphabet.
  if (language && !choices.languages.includes(language))
    return judgingOf(value).hasSeat ? undefined : [{ language: null }, words.listAlphabet];
  if (mayDodge(value) && !choices.dodges) return [{ judge: 'file' }, words.honestJudge];
  if (length !== 'any' && !leavesEnough(choices, length)) return [{ length: 'any' }, words.anyLength];
  if (difficulty !== 'any' && difficulty !== 'rising' && !leavesEnough(choices, difficulty))
    return [{ difficulty: 'any' }, words.anyDifficulty];
  return undefined;
}

/** Whether a value asks anything of its list that the list might lack. */
export const narrows = (value: Value) =>
  value.length !== 'any' ||
  hasBand(value) ||
  value.language !== null ||
  (mayDodge(value) && value.list !== null);
