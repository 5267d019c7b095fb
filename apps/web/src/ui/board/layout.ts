import { type Alphabet, spell } from '@hangman/engine';
import { text } from '../../locales/first.ts';

export interface Place {
  /** Its position on the board. */
  index: number;
  /** What stands there: nothing, in a blank. */
  shown: string;
  kind: 'blank' | 'open' | 'missed' | 'mark';
  key?: string;
  /** For a whole word: the number of places that it stands for. */
  joins?: number;
}

const GRAPHEMES = 'Segmenter' in Intl ? new Intl.Segmenter() : undefined;

/** The engine's cells, with the pieces of one emoji put back together. */
function cellsOf(written: string, alphabet: Alphabet) {
  const pieces = GRAPHEMES ? Array.from(GRAPHEMES.segment(written), ({ segment }) => segment) : [written];
  return pieces.flatMap((piece) =>
    GRAPHEMES && /^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(piece)
      ? [{ shown: piece, letter: false, key: undefined }]
      : spell(piece, alphabet),
  );
}

/** The board's words. With a phrase, the blanks are filled in from it as `missed`. */
export function wordsOf(board: string, alphabet: Alphabet, phrase = ''): Place[][] {
  const answers = spell(phrase, alphabet).filter((cell) => cell.letter);
  const words: Place[][] = [[]];
  let letters = 0;
  cellsOf(board, alphabet).forEach(({ shown, letter, key }, index) => {
    const blank = shown.startsWith('_');
    const answer = letter || blank ? answers[letters++] : undefined;
    const word = words.at(-1);
    if (shown === ' ') words.push([]);
    // A joiner only shapes its neighbours.
    else if (/^\p{Join_Control}$/u.test(shown)) return;
    else if (!blank) word?.push({ index, shown, key, kind: letter ? 'open' : 'mark' });
    else word?.push({ index, shown: answer?.shown ?? '', kind: answer ? 'missed' : 'blank' });
  });
  return words.filter((word) => word.length > 0);
}

/** Scripts whose letters join, stack or change places in a word, so that a row of them is not yet that word. */
const JOINED = /[\p{sc=Arab}\p{sc=Hang}\p{sc=Thai}\u0900-\u0d7f]/u;

/** Each finished word of such a script becomes one place, written as it is in `written`. */
export function joinWhole(words: Place[][], written: string, finished: Place['kind'][]): Place[][] {
  const texts = written.split(' ').filter((word) => /\P{Join_Control}/u.test(word));
  return words.map((word, at) => {
    const shown = texts[at] ?? '';
    if (!JOINED.test(shown) || !word.every(({ kind }) => finished.includes(kind))) return word;
    const kind = word.some((place) => place.kind === 'missed') ? 'missed' : 'open';
    return [{ index: word[0]?.index ?? 0, shown, kind, joins: word.length }];
  });
}

/** `7 letters: blank, A, blank…` */
export function readAloud(words: Place[][]): string {
  const read = words.map((word) =>
    text.board.word(
      word.filter(({ kind }) => kind !== 'mark').length,
      word.map(({ shown }) => text.board.marks.get(shown) ?? (shown || text.board.blank)),
    ),
  );
  return read.length > 1 ? text.board.words(read) : read.join('');
}
