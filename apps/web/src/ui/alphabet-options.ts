import { findLanguage, LANGUAGES, SCRIPTS } from '@hangman/engine';
import { text } from '../locales/index.ts';
import { LOCALE, language } from '../locales/language.ts';
import { languageLabel } from '../locales/names.ts';
import type { Option } from './fields.tsx';

const words = text.settings;

/** This many are seen at a glance, and need no headings. */
const FEW = 10;

/** Alphabets for a Select: the page's and the browser's languages, then the others by name, then the scripts. */
export function alphabetOptions(offered: (code: string) => boolean = () => true): Option<string>[] {
  const own = new Set([language, ...navigator.languages].flatMap((tag) => findLanguage(tag) ?? []));
  const groups = [
    { heading: words.alphabets.own, members: [...own] },
    { heading: words.alphabets.others, members: LANGUAGES.filter((each) => !own.has(each)) },
    { heading: words.alphabets.scripts, members: SCRIPTS },
  ];
  const { compare } = new Intl.Collator(LOCALE);
  const options = groups.flatMap(({ heading, members }) =>
    members
      .filter(({ code }) => offered(code))
      .map((each) => ({ value: each.code, label: languageLabel(each.code), group: heading }))
      .sort((a, b) => compare(a.label, b.label)),
  );
  return options.length > FEW ? options : options.map(({ value, label }) => ({ value, label }));
}
