import { LOCALE, language } from './language.ts';

export const number = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(LOCALE, options);

/** `2.0`. */
export const decimal = (value: number) =>
  number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const dated = (options: Intl.DateTimeFormatOptions) => (instant: string | number) =>
  new Date(instant).toLocaleString(LOCALE, options);

const lister = (options: Intl.ListFormatOptions) => (items: string[]) =>
  new Intl.ListFormat(LOCALE, options).format(items);

/** `Ada, Ben and Cy`. */
export const listed = lister({ type: 'conjunction' });

/** `Ada, Ben or Cy`. */
export const either = lister({ type: 'disjunction' });

/** `A, B, C`. Arabic's "and" would join each letter, and make a word of it. */
export const series =
  language === 'ar'
    ? (items: string[]) => items.join('، ')
    : lister({ type: 'conjunction', style: 'narrow' });
