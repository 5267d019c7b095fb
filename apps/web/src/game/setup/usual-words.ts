import { everydayListOf, judgingOf, listIdOf, type Settings } from '@hangman/engine';
import { language } from '../../locales/language.ts';

type Words = Pick<Settings, 'list' | 'language'>;
type Chosen = Pick<Settings, 'judge' | 'language'> & { list?: string | null };

/** The language of the server's phrase file or dictionary, which it writes into the page. */
export const languageOfUsualList = (judge: Settings['judge']) =>
  document.querySelector('base')?.dataset[listIdOf({ judge, list: null })] ?? 'en';

/** What this judge deals to a player who has chosen nothing: words in the player's language. */
export function usualWords(judge: Settings['judge']): Words {
  if (language === 'en' || language === languageOfUsualList(judge)) return { list: null, language: null };
  // With no list named, the draws follow a judge who changes the alphabet.
  if (judgingOf({ judge }).hasSeat) return { list: null, language };
  return { list: everydayListOf(language) ?? null, language: null };
}

export function hasUsualWords({ judge, list, language }: Chosen): boolean {
  const usual = usualWords(judge);
  return list === usual.list && language === usual.language;
}

/** A change of judge that keeps the usual words, or goes back to them, gets the new judge's. */
export function withUsualWords<Change extends Partial<Settings>>(value: Chosen, change: Change): Change {
  const usual = 'list' in change ? change.list === null : hasUsualWords(value);
  return change.judge && usual ? { ...change, ...usualWords(change.judge) } : change;
}
