import { costOf, lettersLeft, type Move, type RoundView } from '@hangman/engine';
import type { ReviewStep } from '@hangman/solver';
import type { ListInfo } from '@hangman/words';
import { counted } from '../shared/counted.ts';
import { drawFigure } from './figure.ts';
import { describeMiss, describeMove } from './messages.ts';

const BOARD_COLUMN = 14;
const WORD_GAP = '   ';
const EXAMPLES_SHOWN = 3;

const graphemes = new Intl.Segmenter();

/** The board with its places spaced out, in lines that break between words. */
function spaceOut(board: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of board.split(' ')) {
    const spaced = Array.from(graphemes.segment(word), ({ segment }) => segment).join(' ');
    const last = lines.at(-1);
    const fits = last !== undefined && last.length + WORD_GAP.length + spaced.length <= width;
    lines.push(fits ? `${lines.pop()}${WORD_GAP}${spaced}` : spaced);
  }
  return lines;
}

/** The figure, with the board starting beside its last line. */
export function showPicture({ board, missLimit, missesLeft }: RoundView, columns: number): string[] {
  const figure = drawFigure(missLimit - missesLeft, missLimit);
  const ground = figure.pop() ?? '';
  const rows = spaceOut(board, columns - BOARD_COLUMN);
  return [...figure, ...rows.map((row, index) => (index === 0 ? ground : '').padEnd(BOARD_COLUMN) + row)];
}

/** All that the suspect needs for the next guess. */
export function showRound(round: RoundView, columns: number): string[] {
  const { clue, turn, wrong, wrongPhrases, missesLeft } = round;
  return [
    '',
    ...(clue ? [`Clue: ${clue}`] : []),
    `Letters Left: ${lettersLeft(round).join(' ')}`,
    `Misses Left: ${missesLeft}`,
    '',
    ...showPicture(round, columns),
    '',
    `Turn: ${turn}`,
    `Incorrect Letters: ${wrong.join(',')}`.trimEnd(),
    ...(wrongPhrases.length > 0 ? [`Incorrect Phrases: ${wrongPhrases.join('; ')}`] : []),
  ];
}

export function showLastMove({ last: move, missLimit, missesLeft }: RoundView): string[] {
  if (!move) return [];
  const added = costOf(move) > 0 ? [describeMiss(missLimit - missesLeft, missLimit)] : [];
  return [describeMove(move), ...added];
}

export function showTable(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

/** `3, 4, 5, 8` is `3-5, 8`. */
function showLengths(lengths: number[]): string {
  const firsts = lengths.filter((length) => !lengths.includes(length - 1));
  const lasts = lengths.filter((length) => !lengths.includes(length + 1));
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(', ');
}

export function showLists(catalogue: ListInfo[]): string[] {
  return showTable([
    ['Id', 'Name', 'Entries', 'Lengths'],
    ...catalogue.map(({ id, name, size, lengths }) => [id, name, String(size), showLengths(lengths)]),
  ]);
}

function nameMove(move: Move): string {
  if (move.kind === 'letter') return `${move.letter} ${move.count > 0 ? 'hit' : 'miss'}`;
  if (move.kind === 'solve') return `${move.phrase} ${move.correct ? 'hit' : 'miss'}`;
  return move.kind === 'hint' ? `${move.letter} hint` : 'forgiven';
}

function percent(chance: number | undefined): string {
  return chance === undefined ? '' : `${Math.round(chance * 100)}%`;
}

export function showReview(steps: ReviewStep[], dodged: boolean): string[] {
  const start = counted(steps[0]?.possible ?? 0, 'word was', 'words were');
  return [
    '',
    `${dodged ? 'How the judge dodged' : 'Your round'}: ${start} possible at the start.`,
    ...showTable([
      ['Guess', 'Chance', 'Likeliest', 'Words left', 'Such as'],
      ...steps.map(({ move, chance, best, possibleAfter, examples }) => [
        nameMove(move),
        percent(chance),
        best ? `${best.letter} ${percent(best.chance)}` : '',
        String(possibleAfter),
        examples.slice(0, EXAMPLES_SHOWN).join(', '),
      ]),
    ]),
  ];
}
