export const LOCALE = 'en-GB';

export const number = (value: number) => value.toLocaleString(LOCALE);

/** `1 miss`, `2 misses`. */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** `Ada, Ben and Cy`. */
export const listed = (items: string[]) => new Intl.ListFormat(LOCALE).format(items);

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** `1st`, `12th`, `22nd`. */
export const ordinal = (place: number) =>
  `${place}${ENDINGS[new Intl.PluralRules(LOCALE, { type: 'ordinal' }).select(place)] ?? 'th'}`;
