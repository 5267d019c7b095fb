const EVERYDAY_LISTS: Partial<Record<string, string>> = {
  en: 'english-easy',
  es: 'everyday-es',
  de: 'everyday-de',
  fr: 'everyday-fr',
  it: 'everyday-it',
  pt: 'everyday-pt',
  nl: 'everyday-nl',
  pl: 'everyday-pl',
  nb: 'norwegian',
  uk: 'pictures-uk',
  ar: 'pictures-ar',
};

/** The id of the bundled list of familiar words in a language, given its primary code. */
export const everydayListOf = (code: string) => EVERYDAY_LISTS[code];

/** The languages that have a daily puzzle. */
export const DAILY_LANGUAGES = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'pl', 'uk', 'ar'];
