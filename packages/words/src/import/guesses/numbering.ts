import { BARE_NUMBER, BULLET, LETTER, NUMBER, ROMAN } from '../parsers/markers.ts';
import { isFilled, type Leaning } from '../table.ts';
import { HALF, MOST, SEVERAL } from './measures.ts';

// "2001: A Space Odyssey" is not the 2,001st entry.
const FIRST_YEAR = 1000;
// So many titles do not all start with a number by chance.
const MANY_NUMBERED = 6;
const KINDS = [NUMBER, LETTER, ROMAN, BARE_NUMBER];
const PLAIN_START = /^(?![ivxl]+[.)])[a-z]{2}/i;
const ROMANS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx'].flatMap((tens) =>
  ' i ii iii iv v vi vii viii ix'.split(' ').map((ones) => tens + ones),
);

/** The number that a marker stands for: `4`, `d` and `iv` are all 4. */
function countOf(marker: string, kind: RegExp): number {
  if (kind === LETTER) return Number.parseInt(marker, 36) - 9;
  return kind === ROMAN ? ROMANS.indexOf(marker.toLowerCase()) : Number(marker);
}

/** A list counts; `1. FC Köln` among other clubs does not. */
function isNumbering(texts: readonly string[], total: number, kind: RegExp): boolean {
  const numbers = texts.flatMap((text) => kind.exec(text)?.[1] ?? []).map((each) => countOf(each, kind));
  const { length, 0: first = 0 } = numbers;
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  if (kind === BARE_NUMBER) return length > total * MOST && first === 1 && steps >= length * HALF;
  // Sorted or thinned out, a list keeps its different numbers.
  const isWhole = kind === NUMBER && length === total && first < FIRST_YEAR;
  if (isWhole && (new Set(numbers).size === length || length > SEVERAL)) return true;
  return steps > 0 && steps >= (length - 1) * HALF;
}

/** The kinds of list number that count through these texts. `bare` allows for those without a dot or a bracket. */
export function guessNumbering(texts: readonly (string | undefined)[], bare: boolean) {
  const total = texts.reduce((count, text) => count + Number(isFilled(text)), 0);
  const suspects = texts.filter((text): text is string => isFilled(text) && !PLAIN_START.test(text));
  const kinds = KINDS.filter((kind) => (bare || kind !== BARE_NUMBER) && isNumbering(suspects, total, kind));
  const numbered =
    total >= SEVERAL && suspects.filter((text) => /^\s*\d+[.)]?\s+\S/.test(text)).length === total;
  const likely = total >= MANY_NUMBERED || suspects.every((text) => /^[\s\d.)]+\p{Ll}+\s*$/u.test(text));
  const ranks: Leaning | undefined = numbered && kinds.length === 0 ? { likely } : undefined;
  return { kinds, ranks };
}

export function withoutMarker(text: string, kinds = KINDS): string {
  const kind = PLAIN_START.test(text) ? undefined : [...kinds, BULLET].find((each) => each.test(text));
  return kind ? text.replace(kind, '') : text;
}
