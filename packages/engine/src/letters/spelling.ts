import { type Alphabet, keyOf, partsOf, upperCase } from './alphabet.ts';
import { jamoOf } from './hangul.ts';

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
const MARKED = /[\p{M}\p{Cs}\u{10000}-\u{10ffff}เ\uff9e\uff9f]/u;

/** Other ways to type what looks the same, which Unicode's composed form leaves apart. */
const RETYPED: Record<string, (text: string) => string> = {
  Hrkt: (text) => text.replace(/[\uff66-\uff9f]+/g, (narrow) => narrow.normalize('NFKC')),
  Thai: (text) => text.replace(/\u0e4d([\u0e48-\u0e4b]?)า/g, '$1ำ').replaceAll('เเ', 'แ'),
  Beng: (text) => text.replaceAll('ত্\u200d', 'ৎ'),
  Mlym: (text) => text.replace(/([ണനരലള])്\u200d/g, (_, letter) => 'ൺൻർൽൾ'.charAt('ണനരലള'.indexOf(letter))),
};

/** Each character with the marks that ride on it. A sign that has a key stands by itself. */
function piecesOf(text: string, { keys, language }: Alphabet): string[] {
  const retyped = RETYPED[language.script ?? '']?.(text) ?? text;
  const pieces: string[] = [];
  for (const written of retyped.normalize('NFC')) {
    const character = /\p{M}/u.test(written) ? (language.spelledOut?.[written] ?? written) : written;
    const rides = pieces.length > 0 && /\p{M}/u.test(character) && !keys.includes(character);
    pieces.push(rides ? pieces.pop() + character : character);
  }
  return pieces;
}

function cellsOf(written: string, alphabet: Alphabet): Cell[] {
  const jamo = alphabet.language.script === 'Hang' && jamoOf(written);
  if (jamo) return jamo.map((key) => ({ shown: key, letter: true, key }));
  // Some keys are not letters to Unicode, and Thai's ำ would come apart below.
  const first = written.charAt(0);
  if (/[\p{M}ำー]/u.test(first) && alphabet.keys.includes(first)) {
    return [{ shown: written, letter: true, key: first }];
  }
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

const END_OF_LETTER = ' ';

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
  for (const written of MARKED.test(text) ? piecesOf(text, alphabet) : text) {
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

/** The same for two texts only if one solves the other: their keys, with any marks that make another word. */
export function answerOf(text: string, alphabet: Alphabet): string {
  return spell(text, alphabet)
    .map((cell) => answerIn(cell, alphabet))
    .join('');
}

export function answerIn({ shown, key }: Cell, { language }: Alphabet): string {
  const { telling } = language;
  if (!key || !telling) return key ?? '';
  return [key, ...partsOf(shown, language).filter((part) => telling.test(part))].join('') + END_OF_LETTER;
}

/** The board with the given keys open. With none it is the phrase's shape. */
export function boardOf(phrase: string, alphabet: Alphabet, open = ''): string {
  const draw = (text: string) =>
    spell(text, alphabet)
      .map((cell) => (cell.letter && !(cell.key && open.includes(cell.key)) ? '_' : cell.shown))
      .join('');
  if (alphabet.language.script !== 'Hang') return draw(phrase);
  // Letters become syllables once their word is whole. Any sooner would tell where a syllable ends.
  return phrase.replace(/\S+/g, (word) => (draw(word).includes('_') ? draw(word) : word));
}
