import type { Move } from '@hangman/engine';
import { counted } from '../shared/counted.ts';
import { partsAdded } from './figure.ts';

function describeHit(letter: string, count: number): string {
  return `There ${count === 1 ? 'is' : 'are'} ${count} of the letter ${letter}`;
}

/** What a move did. */
export function describeMove(move: Move): string {
  switch (move.kind) {
    case 'letter':
      return move.count > 0
        ? describeHit(move.letter, move.count)
        : `Your guess of ${move.letter} is incorrect.`;
    case 'solve':
      return `Your guess of ${move.phrase} is ${move.correct ? 'correct' : 'incorrect'}.`;
    case 'hint':
      return `The hint costs a miss. ${describeHit(move.letter, move.count)}`;
    case 'forgive':
      return 'The judge forgives a miss.';
  }
}

/** What one miss, counted from 1, adds to the figure: `Added Head!` */
export function describeMiss(miss: number, limit: number): string {
  const parts = partsAdded(miss, limit);
  return `Added ${[parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ')}!`;
}

/** How the round ended, as the suspect is told. */
export function describeOutcome(status: 'won' | 'lost', phrase: string): string {
  return `${status === 'won' ? 'You win!' : 'You lose.'} The phrase was ${phrase}`;
}

/** `2 wins and 1 loss`. */
export function describeScore({ wins, losses }: { wins: number; losses: number }): string {
  return `${counted(wins, 'win')} and ${counted(losses, 'loss', 'losses')}`;
}
