/// <reference path="./naughty-words.d.ts" />
import { alphabetOf, findLanguage, type Language } from '@hangman/engine';
import naughtyWords from 'naughty-words';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { unmask } from './disguises.ts';
import { compileTerms, fold, readTerms } from './terms.ts';

interface Filter {
  innocent: RegExp;
  blocked: RegExp;
  /** Looks inside words, which suits English alone: it objects to `assez`, `Kanal` and `cumpleaños`. */
  inside: RegExpMatcher | undefined;
}

const filters = new Map<Language, Filter>();

function buildFilter(language: Language): Filter {
  const { code } = language;
  const published = ['en', code === 'nb' ? 'no' : code].flatMap((each) => naughtyWords[each] ?? []);
  // `s&m` and its like would be read as innocent single letters.
  const wordy = published.filter((term) => !/[\d&*+]/.test(term));
  return {
    innocent: compileTerms(readTerms('innocent', code), language),
    blocked: compileTerms([...new Set(wordy), ...readTerms('blocked', code)], language),
    inside:
      code === 'en'
        ? new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
        : undefined,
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

/** A call to the matcher is slow however short its text, so one call on a word to a line clears most phrases. */
function hiddenIn(words: string, inside: RegExpMatcher): RegExpExecArray[] {
  if (words.includes(' ') && !inside.hasMatch(words.replaceAll(' ', '\n'))) return [];
  return [...words.matchAll(/[^ ]+/g)].filter(([word]) => inside.hasMatch(word));
}

function offends(readings: string[], { innocent, blocked, inside }: Filter): boolean {
  return readings.some((words) => {
    // `matchAll` copies its pattern, and these are long.
    const listed = words.search(blocked) < 0 ? [] : [...words.matchAll(blocked)];
    return anyUncleared(words, [...listed, ...(inside ? hiddenIn(words, inside) : [])], innocent);
  });
}

/** The family filter: whether text has a slur or an obscenity, in English or in the given language. */
export function isOffensive(text: string, code = 'en'): boolean {
  if (text.includes('🖕')) return true;
  const language = findLanguage(code) ?? alphabetOf('en').language;
  const filter = filters.get(language) ?? buildFilter(language);
  filters.set(language, filter);
  // Names run their words together: `BigBadWolf`.
  const spellings = new Set([text, text.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ')]);
  const readings = [...spellings].flatMap((each) => unmask(fold(each, language)));
  return offends(readings, filter);
}
