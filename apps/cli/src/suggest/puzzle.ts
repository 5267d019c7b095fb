import {
  type Alphabet,
  foreignLetter,
  LIMITS,
  lettersOf,
  Refusal,
  readLetter,
  readText,
  spell,
  unwrap,
} from '@hangman/engine';
import type { Puzzle } from '@hangman/solver';

// The terminal game spaces its board out: `_ A _ _   _ _`.
const SPACED_OUT = /^\S( +\S){2,}$/u;

function readBoard(text: string, alphabet: Alphabet): string {
  const closedUp = SPACED_OUT.test(text.trim()) ? text.replace(/(?<=\S) (?=\S)/g, '') : text;
  const cells = spell(unwrap(readText(closedUp, 'board', LIMITS.phrase)), alphabet);
  const foreign = cells.find((cell) => cell.letter && !cell.key);
  if (foreign) unwrap(foreignLetter(foreign.shown, alphabet));
  return cells.map((cell) => cell.shown).join('');
}

function readWrong(text: string, alphabet: Alphabet): string[] {
  const cells = spell(text.replace(/[\s,-]/g, ''), alphabet);
  const stray = cells.find((cell) => !cell.letter);
  if (stray) throw new Refusal('not_a_letter', `"${stray.shown}" is not a letter, so it cannot have missed.`);
  return [...new Set(cells.map((cell) => cell.key ?? unwrap(readLetter(cell.shown, alphabet))))];
}

/** A board and its wrong letters as someone typed them: in any case, with or without commas. */
export function readPuzzle(boardText: string, wrongText: string, misses: number, alphabet: Alphabet): Puzzle {
  const board = readBoard(boardText, alphabet);
  const wrong = readWrong(wrongText, alphabet);
  const open = lettersOf(board, alphabet);
  const both = wrong.find((letter) => open.includes(letter));
  if (both)
    throw new Refusal('contradicts_board', `The letter ${both} is on the board, so it cannot have missed.`);
  return { board, wrong, missesLeft: misses - wrong.length };
}
