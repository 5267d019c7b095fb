import { askWhether, type Job } from '../job.ts';
import { isFilled } from '../table.ts';

// "2001: A Space Odyssey" is not the 2,001st entry.
const FIRST_YEAR = 1000;
const PLAIN_START = /^(?![ivxl]+[.)])[a-z]{2}/i;
// U+F0xx is what Word's symbol fonts leave of a bullet.
const BULLET = /^\s*(?:[•◦▪▫‣⁃·●○■□◆◇☐☑✓✔➢➤►→\uf020-\uf0ff]\s*|[-*+–—]\s+(?:\[[ x]\]\s+)?|o\t\s*)/;
const NUMBER = /^\s*\(?(\d{1,7})(?:\.?\)\s*|[.:](?:\s+|$|(?=\p{L}))|\s?[-–]\s+|\t\s*)/u;
// "A. Lincoln" starts with an initial, and "A. otter" does not.
const LETTER = /^\s*\(?([a-z](?=[.)])|[A-Z](?=\)|\.\s+\p{Ll}))[.)](?:\s+|$)/u;
const ROMAN = /^\s*\(?((?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))[.)](?:\s+|$)/i;
const ROMANS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx'].flatMap((tens) =>
  ' i ii iii iv v vi vii viii ix'.split(' ').map((ones) => tens + ones),
);
const BARE_NUMBER = /^\s*(\d{1,7})(?:\s+|$)/;

/** The length of what could be taken for a list number or a bullet at the start of a text. */
export function markerLength(text: string): number {
  return (BULLET.exec(text) ?? NUMBER.exec(text) ?? LETTER.exec(text) ?? ROMAN.exec(text))?.[0].length ?? 0;
}

export const hasMarker = (text: string) => markerLength(text) > 0;

/** The number that a marker stands for: `4`, `d` and `iv` are all 4. */
function countOf(marker: string, pattern: RegExp): number {
  if (pattern === LETTER) return Number.parseInt(marker, 36) - 9;
  return pattern === ROMAN ? ROMANS.indexOf(marker.toLowerCase()) : Number(marker);
}

/** A list counts; `1. FC Köln` among other clubs does not. */
function isNumbering(texts: readonly string[], total: number, pattern: RegExp): boolean {
  const numbers = texts
    .flatMap((text) => pattern.exec(text)?.[1] ?? [])
    .map((marker) => countOf(marker, pattern));
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  if (pattern === BARE_NUMBER) {
    return numbers.length >= total * 0.8 && numbers[0] === 1 && steps > 0 && steps >= numbers.length / 2;
  }
  if (pattern === NUMBER && numbers.length === total && (numbers[0] ?? 0) < FIRST_YEAR) {
    // Sorted or thinned out, a list keeps its different numbers.
    if (new Set(numbers).size === numbers.length || numbers.length > 3) return true;
  }
  return steps > 0 && steps >= (numbers.length - 1) / 2;
}

/** A function that takes the marker off one of these texts. `bare` allows for numbers without a dot or a bracket. */
export function markerRemover(texts: readonly (string | undefined)[], bare: boolean, job: Job) {
  const total = texts.reduce((count, text) => count + Number(isFilled(text)), 0);
  const suspects = texts.filter((text): text is string => isFilled(text) && !PLAIN_START.test(text));
  const kinds = [NUMBER, LETTER, ROMAN, BARE_NUMBER];
  const counting = kinds.filter(
    (kind) => (bare || kind !== BARE_NUMBER) && isNumbering(suspects, total, kind),
  );
  const numbered = total > 2 && suspects.filter((text) => /^\s*\d+[.)]?\s+\S/.test(text)).length === total;
  const likely = total > 5 || suspects.every((text) => /^[\s\d.)]+\p{Ll}+\s*$/u.test(text));
  const leaning = { yes: { markers: true }, no: { markers: false }, likely };
  const forced =
    job.options.markers ?? (numbered && counting.length === 0 && askWhether(job, 'numbers', leaning));
  const patterns = [...(forced ? kinds : counting), BULLET];
  return (text: string) => {
    const pattern = PLAIN_START.test(text) ? undefined : patterns.find((each) => each.test(text));
    return pattern ? text.replace(pattern, '') : text;
  };
}

const needsGuard = (bare: string) => /^([=+\-@\t\r]|sep=)/i.test(bare) || hasMarker(bare);

/** An apostrophe in front keeps a spreadsheet from running a cell, and the reader from trimming it. */
export const guard = (cell: string) => (needsGuard(cell.replace(/^'+/, '')) ? `'${cell}` : cell);
export const unguard = (cell: string) =>
  cell.startsWith("'") && guard(cell) !== cell ? cell.slice(1) : cell;
