import { type Field, rejection } from './refusals.ts';
import { accept, type Result } from './result.ts';

// Marks that arrive by copy and paste, show nothing, and could reorder the text around them.
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;

/** Text as the game keeps it: composed, trimmed, with single spaces. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** Characters that draw nothing: joiners, fillers, the blank Braille cell and the null notehead. */
export const BLANK = /[\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;

export function showsSomething(text: string): boolean {
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(text.replace(BLANK, ''));
}

/** Tidies what someone typed and checks its length. `what` names it in a refusal: "name", "clue". */
export function readText(text: string, what: Field, limit: number): Result<string> {
  const tidied = tidy(text);
  if (/[\p{Cc}\p{Cs}]/u.test(tidied)) {
    return rejection('control_character', what);
  }
  if (tidied.length > limit && [...tidied].length > limit) {
    return rejection('too_long', what, limit);
  }
  return accept(tidied);
}
