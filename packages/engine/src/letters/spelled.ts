import type { Language } from '../common/languages/language.ts';
import { tidy } from '../common/text.ts';
import { alphabetOf } from './alphabet.ts';
import { spell } from './spelling.ts';

const APOSTROPHE = /['’‘‛ʼʻʹ′`´＇׳]/;

/** Marks that everyday writing leaves out: Arabic's and Hebrew's vowels, and the stress in a Cyrillic word. */
const READING_AIDS = /[\u064b-\u0652\u0670\u0591-\u05c7\p{VS}]|(\p{Script=Cyrillic})\u0301/gu;

const withoutTonos = (text: string) => text.normalize('NFD').replaceAll('\u0301', '').normalize('NFC');

/** Here a base is the same letter from another keyboard. Elsewhere it is another letter that shares a key. */
const twinsIn = ({ script, code, bases }: Language) =>
  script === 'Arab' || code === 'ro' ? bases : undefined;

/** The letters and digits in upper case, and what stands before each and after the last. */
function read(text: string, code: string): { letters: string[]; gaps: string[] } {
  const alphabet = alphabetOf(code, 'strict');
  const letters: string[] = [];
  const gaps = [''];
  for (const { shown, letter } of spell(tidy(text).replace(READING_AIDS, '$1'), alphabet)) {
    if (letter || /\p{N}/u.test(shown)) {
      letters.push(twinsIn(alphabet.language)?.[shown] ?? shown.normalize('NFKC'));
      gaps.push('');
    } else gaps[letters.length] += shown;
  }
  return { letters, gaps };
}

/** An apostrophe and a space between words are part of a spelling. A hyphen or a comma may be a space, or nothing. */
function isSameGap(typed: string, right: string): boolean {
  if (APOSTROPHE.test(typed + right)) return APOSTROPHE.test(typed) && APOSTROPHE.test(right);
  return typed === right || /\S/.test(typed + right);
}

/** Whether someone has spelled a phrase: the same letters in the same order, whatever a board would fold. */
export function isSpelled(text: string, phrase: string, language: string): boolean {
  // Greek in capitals is written without its accents.
  const unaccented = language === 'el' && !/\p{Ll}/u.test(phrase);
  const typed = read(unaccented ? withoutTonos(text) : text, language);
  const right = read(unaccented ? withoutTonos(phrase) : phrase, language);
  if (typed.letters.join(' ') !== right.letters.join(' ')) return false;
  const [opening = '', ...gaps] = right.gaps;
  const closing = gaps.pop() ?? '';
  // The one in "girls'" is no quotation mark.
  const endsInApostrophe = APOSTROPHE.test(closing) && !APOSTROPHE.test(opening);
  if (endsInApostrophe && !APOSTROPHE.test(typed.gaps.at(-1) ?? '')) return false;
  return gaps.every((gap, index) => isSameGap(typed.gaps[index + 1] ?? '', gap));
}

/** The letters that an English keyboard lacks, in lower case: the language's own, then any others in the phrases. */
export function accentedLetters(code: string, phrases: string[]): string {
  const { letters, accented = '' } = alphabetOf(code).language;
  const borrowed =
    phrases
      .join('')
      .normalize('NFC')
      .match(/[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}]/gu) ?? [];
  const lower = (text: string) =>
    text.toLocaleLowerCase(/^(tr|az)$/.test(code) ? 'tr' : 'en').match(/(?![a-z])\p{L}/gu) ?? [];
  return [...new Set([...lower(letters + accented), ...lower(borrowed.join('')).sort()])].join('');
}
