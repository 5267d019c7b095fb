import type { View } from '@hangman/engine';
import { drill as words } from '../../locales/drill.ts';
import { roundName } from '../room/wording.ts';
import { charactersOf } from './difference.ts';

export function drillTitle(view: View): string {
  const { drill, round } = view;
  return drill && round.spelling
    ? words.title(round.number - drill.boards, drill.spellings)
    : roundName(view);
}

/** A screen reader would say a misspelling just as it says the word. */
export function letterByLetter(text: string): string {
  return charactersOf(text)
    .map((character) => (character === ' ' ? words.space : character))
    .join(', ');
}
