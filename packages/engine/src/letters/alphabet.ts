import type { Language } from '../common/languages/language.ts';
import { findFormat1Script, findLanguage, LANGUAGES } from '../common/languages/languages.ts';
import { refusal } from '../common/refusals.ts';

export type Accents = 'fold' | 'strict';

export interface Alphabet {
  language: Language;
  /** The keyboard. Every key is one UTF-16 unit. */
  keys: string;
}

const alphabets = { fold: new Map<string, Alphabet>(), strict: new Map<string, Alphabet>() };

/** A few codes to offer for one that is unknown: first those of a language named so, as `ja` for `Japanese` or `jp`. */
export function codesLike(given: string): string[] {
  const typed = given.toLowerCase();
  const starting = (start: string) =>
    LANGUAGES.filter(({ name, code }) => name.toLowerCase().startsWith(start) || code.startsWith(start));
  const near = [typed, typed.slice(0, 2), typed.slice(0, 1)].map(starting).find((found) => found.length > 0);
  return [...new Set([...(near ?? []).slice(0, 3).map(({ code }) => code), 'en', 'es', 'uk'])];
}

/** The same object is returned for the same keyboard, so it can key a cache. */
export function alphabetOf(code: string, accents: Accents = 'fold'): Alphabet {
  const known = alphabets[accents].get(code);
  if (known) return known;
  const language = findFormat1Script(code) ?? findLanguage(code);
  if (!language) throw refusal('unknown_language', code, codesLike(code));
  if (language.code !== code) return alphabetOf(language.code, accents);
  const alphabet = {
    language,
    keys: language.letters + (accents === 'strict' ? (language.accented ?? '') : ''),
  };
  alphabets[accents].set(code, alphabet);
  return alphabet;
}

/** Upper case that keeps one letter one letter. */
export function upperCase(letter: string, language: Language): string {
  if (/^[ßẞ]/.test(letter)) return `ß${letter.slice(1)}`;
  // Georgian has capitals in Unicode, but is not written with them.
  if (/^\p{Script=Georgian}/u.test(letter)) return letter.toLowerCase();
  return (/^(tr|az)$/.test(language.code) ? letter.toLocaleUpperCase('tr') : letter.toUpperCase()).normalize(
    'NFC',
  );
}

/** A letter and its marks, apart, in the one form that stands for its widths, cases and kana. */
export function partsOf(letter: string, language: Language): string[] {
  const plain = upperCase(letter.normalize('NFKD'), language).normalize('NFD');
  return [...(language.script === 'Hrkt' ? asHiragana(plain) : plain)];
}

function asHiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** The letters of its language that a key opens besides its own. */
export function alsoOpenedBy(key: string, alphabet: Alphabet): string[] {
  const { accented, bases = {} } = alphabet.language;
  return [...(accented ?? Object.keys(bases))].filter(
    (letter) => letter !== key && keyOf(letter, alphabet) === key,
  );
}

/** The key that opens an upper-case letter: its own, or the nearest one as its marks are taken off. */
export function keyOf(letter: string, { keys, language }: Alphabet): string | undefined {
  if (letter.length === 1 && keys.includes(letter)) return letter;
  for (const parts = partsOf(letter, language); parts.length > 0; parts.pop()) {
    const plainer = parts.join('').normalize('NFC');
    if (plainer.length === 1 && keys.includes(plainer)) return plainer;
    const base = language.bases?.[plainer];
    if (base) return base;
  }
  return undefined;
}
