/// <reference path="./naughty-words.d.ts" />
import { alphabetOf, findLanguage, type Language } from '@hangman/engine';
import naughtyWords from 'naughty-words';
import { unmask } from './disguises.ts';
import { insideFinder } from './inside.ts';
import { compileTerms, fold, readTerms } from './terms.ts';

interface Filter {
  names: Set<string>;
  innocent: RegExp;
  blocked: RegExp;
  /** Looks inside words, which suits English alone: it objects to `assez`, `Kanal` and `cumpleaños`. */
  inside: ((words: string) => RegExpExecArray[]) | undefined;
}

const WORD = /[\p{L}\p{M}]+/gu;

const filters = new Map<Language, Filter>();

function buildFilter(language: Language): Filter {
  const { code } = language;
  const published = ['en', code === 'nb' ? 'no' : code].flatMap((each) => naughtyWords[each] ?? []);
  // `s&m` and its like would be read as innocent single letters.
  const wordy = published.filter((term) => !/[\d&*+]/.test(term));
  return {
    names: new Set(readTerms('names', code)),
    innocent: compileTerms(readTerms('innocent', code), language),
    blocked: compileTerms([...new Set(wordy), ...readTerms('blocked', code)], language),
    inside: code === 'en' ? insideFinder() : undefined,
  };
}

/** An innocent term clears only the matches that lie within it: `butt` is fine, and `butt plug` is not. */
function anyUncleared(words: string, matches: RegExpExecArray[], innocent: RegExp): boolean {
  if (matches.length === 0) return false;
  const cleared = [...words.matchAll(innocent)];
  const isCleared = ({ 0: found, index }: RegExpExecArray) =>
    cleared.some((each) => each.index <= index && index + found.length <= each.index + each[0].length);
  return !matches.every(isCleared);
}

function offends(readings: string[], { innocent, blocked, inside }: Filter): boolean {
  return readings.some((words) => {
    // `matchAll` copies its pattern, and these are long.
    const listed = words.search(blocked) < 0 ? [] : [...words.matchAll(blocked)];
    return anyUncleared(words, [...listed, ...(inside?.(words) ?? [])], innocent);
  });
}

/** The family filter: whether text has a slur or an obscenity, in English or in the given language. */
export function isOffensive(text: string, code = 'en'): boolean {
  if (text.includes('🖕')) return true;
  const language = findLanguage(code) ?? alphabetOf('en').language;
  const filter = filters.get(language) ?? buildFilter(language);
  filters.set(language, filter);
  const rest = text.normalize().replace(WORD, (word) => (filter.names.has(word.toLowerCase()) ? '' : word));
  // Names run their words together: `BigBadWolf`.
  const spellings = new Set([rest, rest.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ')]);
  const readings = [...spellings].flatMap((each) => unmask(fold(each, language)));
  return offends(readings, filter);
}
