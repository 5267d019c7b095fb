import { findLanguage } from '@hangman/engine';

/** The attributes of text in a round's or a list's language, which need not be the page's. */
export function writtenIn(language: string) {
  return {
    lang: language,
    dir: findLanguage(language)?.rightToLeft ? 'rtl' : 'ltr',
    translate: 'no',
  } as const;
}
