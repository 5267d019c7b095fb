import { findLanguage, LANGUAGES, type Language } from '../common/languages.ts';
import { refusal } from '../common/refusals.ts';

export type Accents = 'fold' | 'strict';

export interface Alphabet {
  language: Language;
  /** The keyboard. Every key is one UTF-16 unit. */
  keys: string;
}

const alphabets = { fold: new Map<string, Alphabet>(), strict: new Map<string, Alphabet>() };

/** The same object is returned for the same keyboard, so it can key a cache. */
export function alphabetOf(code: string, accents: Accents = 'fold'): Alphabet {
  const known = alphabets[accents].get(code);
  if (known) return known;
  const language = findLanguage(code);
  if (!language) {
    const codes = LANGUAGES.map((each) => each.code);
    throw refusal('unknown_language', code, codes);
  }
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
  return (language.code === 'tr' ? letter.toLocaleUpperCase('tr') : letter.toUpperCase()).normalize('NFC');
}

/** The key that opens an upper-case letter: its own, or the nearest one as its marks are taken off. */
export function keyOf(letter: string, { keys, language }: Alphabet): string | undefined {
  if (letter.length === 1 && keys.includes(letter)) return letter;
  const parts = [...upperCase(letter.normalize('NFKD'), language).normalize('NFD')];
  for (; parts.length > 0; parts.pop()) {
    const plainer = parts.join('').normalize('NFC');
    if (plainer.length === 1 && keys.includes(plainer)) return plainer;
    const base = language.bases?.[plainer];
    if (base) return base;
  }
  return undefined;
}
