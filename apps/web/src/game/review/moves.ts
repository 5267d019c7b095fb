import { costOf, type Move } from '@hangman/engine';
import type { Review } from '@hangman/protocol';
import { reviewText } from '../../locales/review.ts';
import { faceOf } from '../../ui/board/face.ts';

const words = reviewText.replay;

export const isHit = (move: Move) => costOf(move) === 0;

/** One character that stands for a move. */
export function signOf(move: Move): string {
  if ('letter' in move) return faceOf(move.letter);
  return move.kind === 'solve' ? '★' : '+';
}

export function describeMove(move: Move): string {
  switch (move.kind) {
    case 'letter':
      return isHit(move) ? words.hit(move.letter, move.count) : words.miss(move.letter);
    case 'solve':
      return move.correct ? words.solved(move.phrase) : words.wrong(move.phrase);
    case 'hint':
      return words.hint(move.letter);
    case 'forgive':
      return words.forgiven;
  }
}

/** Without a dictionary the only word known is the answer, and a count would mislead. */
export const countsWords = ({ basis }: Review) => basis !== 'letters';
