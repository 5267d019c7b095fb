import { type Alphabet, spell } from '@hangman/engine';
import { text } from '../../locales/first.ts';

export interface Place {
  /** Its position on the board. */
  index: number;
  /** What stands there: nothing, in a blank. */
  shown: string;
  kind: 'blank' | 'open' | 'missed' | 'mark';
  key?: string;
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
    else if (!blank) word?.push({ index, shown, key, kind: letter ? 'open' : 'mark' });
    else word?.push({ index, shown: answer?.shown ?? '', kind: answer ? 'missed' : 'blank' });
  });
  return words.filter((word) => word.length > 0);
}

/** A longer word than this would shrink past reading, so it wraps. */
const MOST_COLUMNS = 30;
/** A phrase this short stays on one line. */
const FEWEST_COLUMNS = 11;
/** The space between words, and the height of a line, in widths of a place. */
const GAP = 0.8;
const LINE = 1.5;
/** The board's height as a share of its width, at most. */
const SHAPE = 0.4;
/** Past this many places to a line, letters grow no shorter, only narrower, while the board stays this low. */
const CONDENSED = { columns: 16, shape: 0.25 };

function countLines(lengths: number[], columns: number): number {
  let lines = 0;
  let used = Number.POSITIVE_INFINITY;
  for (const length of lengths) {
    if (used + GAP + length <= columns) {
      used += GAP + length;
    } else {
      lines += Math.ceil(length / columns);
      used = length;
    }
  }
  return lines;
}

/**
 * The fewest places to a line, and so the largest letters, that keep words whole and the board low.
 * `stretch` is how much taller than usual a letter stands in its place.
 */
export function gridFor(lengths: number[]): { columns: number; lines: number; stretch: number } {
  const oneLine = Math.ceil(lengths.reduce((width, length) => width + GAP + length, -GAP));
  let columns = Math.min(Math.max(1, Math.min(oneLine, FEWEST_COLUMNS), ...lengths), MOST_COLUMNS);
  while (columns < MOST_COLUMNS && countLines(lengths, columns) * LINE > SHAPE * columns) columns++;
  const lines = Math.max(1, countLines(lengths, columns));
  const stretch = Math.min(columns / CONDENSED.columns, (CONDENSED.shape * columns) / (lines * LINE));
  return { columns, lines, stretch: Math.max(1, stretch) };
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
