import {
  type Alphabet,
  accept,
  type Field,
  LIMITS,
  type Result,
  readPhrase,
  readText,
} from '@hangman/engine';
import { rejection } from '../wording/sentences.ts';

// Composing text can take more than linear time, so what is hopelessly long is not looked at.
const HOPELESS = 2000;
// UTF-8 that some program once read as Windows-1252: "Ã©" for "é".
export const GARBLED = /\uFFFD|Ã[\u0080-\u009f¡-¿ŸœƒŒ‡‰„˜†]|â€|(?:[ÐÑ][\u0080-\u00bf]){2}/;

function screen(text: string, what: Field, limit: number): Result<string> {
  const trimmed = text.trim();
  if (trimmed.length > HOPELESS) return rejection('too_long', what, limit);
  if (!GARBLED.test(trimmed)) return accept(trimmed);
  return rejection('garbled', what);
}

/** A phrase from a file as the game keeps it, or why it cannot be played. */
export function readListed(text: string, alphabet: Alphabet): Result<string> {
  const screened = screen(text, 'phrase', LIMITS.phrase);
  return screened.ok ? readPhrase(screened.value, alphabet) : screened;
}

/** A function that reads clues or categories. It remembers the last, as a category comes many times over. */
export function detailReader(what: 'clue' | 'category'): (text: string) => Result<string> {
  let [lastText, last] = ['', accept('')];
  return (text) => {
    if (text === lastText) return last;
    const screened = screen(text, what, LIMITS.clue);
    [lastText, last] = [text, screened.ok ? readText(screened.value, what, LIMITS.clue) : screened];
    return last;
  };
}
