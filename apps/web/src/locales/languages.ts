/** The interface's languages, each under its own name. `formats` is the locale of its dates and numbers. */
export const INTERFACES = {
  en: { name: 'English', formats: 'en-GB' },
  es: { name: 'Español', formats: 'es' },
  de: { name: 'Deutsch', formats: 'de' },
  fr: { name: 'Français', formats: 'fr' },
  it: { name: 'Italiano', formats: 'it' },
  pt: { name: 'Português', formats: 'pt' },
  nl: { name: 'Nederlands', formats: 'nl' },
  pl: { name: 'Polski', formats: 'pl' },
  uk: { name: 'Українська', formats: 'uk' },
  // Room codes and scores have Western digits, and browsers differ in which they give plain `ar`.
  ar: { name: 'العربية', formats: 'ar-u-nu-latn' },
};

export type Interface = keyof typeof INTERFACES;

export const directionOf = (code: Interface) => (code === 'ar' ? 'rtl' : 'ltr');
