import type { Language } from '@hangman/engine';
import { readDataLines } from '../bundled-data.ts';

// Arabic is typed with either letter of a pair, and the tatweel only stretches a word.
const ARABIC_VARIANTS: Record<string, string> = { ة: 'ه', ى: 'ي', ی: 'ي', ک: 'ك', '\u0640': '' };

/** Lower case, without the accents that the language does not count as letters: `fück` but `coño`. */
export function fold(text: string, { code, letters }: Language): string {
  const lower = text.normalize('NFKC').toLocaleLowerCase(code === 'tr' ? 'tr' : 'en');
  return lower
    .replace(/[^\0-\x7f]/gu, (letter) =>
      letters.includes(letter.toUpperCase()) ? letter : letter.normalize('NFD'),
    )
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\p{Script_Extensions=Arabic}/gu, (letter) => ARABIC_VARIANTS[letter] ?? letter);
}

/** The comma-separated terms of a file in data/filter that stand under `[all]` or under `[code]`. */
export function readTerms(name: string, code: string): string[] {
  let wanted = false;
  return readDataLines(`filter/${name}.txt`).flatMap((line) => {
    if (!line.startsWith('[')) return wanted ? line.split(', ') : [];
    wanted = line === '[all]' || line === `[${code}]`;
    return [];
  });
}

/**
 * Finds whole terms in folded words that have single spaces between them. In a term, `*` stands for any
 * letters and `+` for an English ending, or none.
 */
export function compileTerms(terms: readonly string[], language: Language): RegExp {
  const patterns = terms
    .map((term) => fold(term, language).match(/[\p{L}\p{N}*+]+/gu) ?? [])
    .filter((words) => words.length > 0)
    // The first term to match wins, so one that starts another must come after it.
    .sort((a, b) => b.length - a.length)
    .map((words) => words.join(' ').replaceAll('*', '[^ ]*').replaceAll('+', '(?:s|es|d|ed|ing)?'));
  return new RegExp(`(?<![^ ])(?:${patterns.join('|')})(?![^ ])`, 'g');
}
