// Texts in which a line is not one entry: it holds several, or every second one is a clue.
import { LIMITS } from '@hangman/engine';
import { splitItems } from '../parsers/delimited.ts';
import { countFilled, type Leaning, type Row, textOf } from '../table.ts';
import { countHeadings } from './headings.ts';
import {
  countWords,
  FEW_WORDS,
  HALF,
  LONGEST_SAMPLE,
  NEARLY_ALL,
  SAMPLE_ROWS,
  SEVERAL,
  SOME,
  shareOf,
} from './measures.ts';

/** The fewest of each that make a line a list, and not a phrase. */
const FEWEST = { items: 5, words: 100, unpunctuatedWords: 15 };
const FEW_ITEMS = /^([^,]{1,20}, ){2,}[^,.!?]*,?$/;
const NUMBER = /^\s*(\d{1,3})[.)]\s/;

const wordsIn = (row: Row) => countWords(textOf(row));

/** The sign with which one line holds a whole list. In "a, b; c, d; e, f; g, h; i, j" it is the semicolon. */
export function itemSeparator(line: string): string | undefined {
  return [...';,，、،\t|'].find((sign) => {
    const items = line.includes(sign) ? splitItems(line.slice(0, LONGEST_SAMPLE), sign) : [];
    return countFilled(items) >= FEWEST.items && countHeadings(items) < countFilled(items);
  });
}

/** Whether a single line is too long to be a phrase, and is not just a long sentence. */
export function isRunOfWords(line: string): boolean {
  const unpunctuated = line.length > LIMITS.phrase && !/[.,;:!?]/.test(line);
  return countWords(line) >= (unpunctuated ? FEWEST.unpunctuatedWords : FEWEST.words);
}

/** Whether lines hold several entries each: `fox, owl, elk`. */
export function guessItems(sample: readonly Row[]): Leaning | undefined {
  const inRows = sample.length > 1 && sample.every((row) => FEW_ITEMS.test(textOf(row)));
  const lines = sample.filter((row) => inRows || itemSeparator(textOf(row)));
  return lines.length > 0 ? { lines, likely: lines.length >= sample.length * HALF } : undefined;
}

/** A worksheet's entries in the order of their numbers, if they stand side by side: `1. fox   4. elk`. */
export function asWorksheet(rows: readonly Row[]): Row[] | undefined {
  if (rows.length > SAMPLE_ROWS) return undefined;
  const numberOf = (row: Row) => (row.literal ? 0 : Number(NUMBER.exec(textOf(row))?.[1] ?? 0));
  const piecesOf = (row: Row) => textOf(row).split(/[,;|]?\s(?=\d{1,3}[.)]\s)/, SAMPLE_ROWS);
  const pieces = rows.flatMap((row) =>
    numberOf(row) ? piecesOf(row).flatMap((piece) => (piece.trim() ? { ...row, cells: [piece] } : [])) : row,
  );
  const numbered = pieces.filter(numberOf).sort((a, b) => numberOf(a) - numberOf(b));
  const counts = numbered.length > SEVERAL && numbered.every((row, at) => numberOf(row) === at + 1);
  if (!counts || pieces.length === rows.length) return undefined;
  return pieces.map((piece) => (numberOf(piece) ? (numbered.shift() ?? piece) : piece));
}

/** What may tell a word's line from its clue's: a capital, a script, a number, an indent, a gap above, more words. */
const TRAITS: ((row: Row, above?: Row) => boolean)[] = [
  ...[/^\p{Lu}/u, /\p{sc=Latin}/u, /^\s*\d/, /^\s/].map((trait) => (row: Row) => trait.test(textOf(row))),
  (row, above) => row.line - 1 === above?.line,
  (row, above = row) =>
    wordsIn(above) <= FEW_WORDS && wordsIn(row) >= Math.max(FEW_WORDS, wordsIn(above) + 1),
];

/** Whether every second line is the clue to the one above, and the line on which that starts. */
export function guessPairs(rows: readonly Row[]) {
  const own = rows.slice(0, LONGEST_SAMPLE).filter(({ literal }) => !literal);
  // An odd line out is a title.
  const body = own.slice(own.length % 2);
  const shares = TRAITS.map((has) => shareOf(body, (row, at) => has(row, body[at - 1]) === (at % 2 === 1)));
  const pairs = body.length / 2;
  if (pairs < SEVERAL || !shares.some((share) => Math.max(share, 1 - share) > NEARLY_ALL)) return undefined;
  return {
    from: body[0]?.line ?? 0,
    likely: pairs > SEVERAL || body.some((row) => wordsIn(row) >= FEW_WORDS),
  };
}

/** Two of three signs make a Hunspell dictionary: `/FLAGS` after words, a count on top, and its name. */
export function isHunspell(rows: readonly Row[], name: string): boolean {
  const [count = '', ...sample] = rows.slice(0, SAMPLE_ROWS).map(textOf);
  const flagged = shareOf(sample, (line) => /^[^\s/]+\/\S/.test(line)) > SOME;
  return [flagged, /^\d+\s*([\t#].*)?$/.test(count), /\.dic$/i.test(name)].filter(Boolean).length > 1;
}
