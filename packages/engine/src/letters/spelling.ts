import { type Alphabet, keyOf, upperCase } from './alphabet.ts';

/** One place on the board. */
export interface Cell {
  /** As written, in upper case. */
  shown: string;
  letter: boolean;
  /** The key that opens it. A letter without one cannot be played in this alphabet. */
  key: string | undefined;
}

const WITH_MARKS = /\P{M}\p{M}*|\p{M}+/gu;
// Modifier letters (ʼ, ʻ, ー) are punctuation to a player, and ℹ is an emoji.
const LETTER = /^(?!\p{Extended_Pictographic})[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
const IDEOGRAPH = /^\p{Unified_Ideograph}/u;
const MARKED = /[\p{M}\p{Cs}\u{10000}-\u{10ffff}]/u;

function cellsOf(written: string, alphabet: Alphabet): Cell[] {
  if (!LETTER.test(written)) return [{ shown: written, letter: false, key: undefined }];
  // No keyboard has Chinese characters, and there are too many to remember.
  if (IDEOGRAPH.test(written)) return [{ shown: written, letter: true, key: undefined }];
  const shown = upperCase(written, alphabet.language);
  const expanded = alphabet.keys.includes(shown)
    ? shown
    : (alphabet.language.spelledOut?.[shown] ?? shown.normalize('NFKC'));
  // Ligatures such as ﬁ and ĳ are several letters.
  const parts = expanded.match(WITH_MARKS) ?? [];
  if (parts.length > 1) return parts.flatMap((part) => cellsOf(part, alphabet));
  return [{ shown, letter: true, key: keyOf(shown, alphabet) }];
}

// A large list repeats a few dozen characters millions of times.
const remembered = new WeakMap<Alphabet, Map<string, Cell[]>>();
const MOST_REMEMBERED = 2000;

/** Splits text into the places that it takes on a board. */
export function spell(text: string, alphabet: Alphabet): readonly Cell[] {
  let known = remembered.get(alphabet);
  if (!known) {
    known = new Map();
    remembered.set(alphabet, known);
  }
  const cells: Cell[] = [];
  for (const written of MARKED.test(text) ? (text.normalize('NFC').match(WITH_MARKS) ?? []) : text) {
    let found = known.get(written);
    if (!found) {
      found = cellsOf(written, alphabet);
      if (known.size < MOST_REMEMBERED) known.set(written, found);
    }
    for (const cell of found) cells.push(cell);
  }
  return cells;
}

/** The keys of the text's letters, and nothing else: `wi-fi 6` is `WIFI`. */
export function lettersOf(text: string, alphabet: Alphabet): string {
  return spell(text, alphabet)
    .map((cell) => cell.key ?? '')
    .join('');
}

/** The board with the given keys open. With none it is the phrase's shape. */
export function boardOf(phrase: string, alphabet: Alphabet, open = ''): string {
  return spell(phrase, alphabet)
    .map((cell) => (cell.letter && !(cell.key && open.includes(cell.key)) ? '_' : cell.shown))
    .join('');
}
