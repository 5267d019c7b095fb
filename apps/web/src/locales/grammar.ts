export const LOCALE = 'en-GB';

export const number = (value: number) => value.toLocaleString(LOCALE);

/** `1 miss`, `2 misses`. */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** `Ada, Ben and Cy`. */
export const listed = (items: string[]) => new Intl.ListFormat(LOCALE).format(items);
