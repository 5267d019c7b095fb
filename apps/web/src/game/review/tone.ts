import type { Move } from '@hangman/engine';
import { isHit } from './moves.ts';
import styles from './tone.module.css';

/** Hints and forgiveness are neither hits nor misses, and nor is the start. */
export function outcomeOf(move: Move | undefined) {
  if (move?.kind !== 'letter' && move?.kind !== 'solve') return 'neither';
  return isHit(move) ? 'hit' : 'miss';
}

/** The class that sets `--tone` and `--tone-wash` to a move's colours. */
export const toneOf = (move: Move | undefined) => styles[outcomeOf(move)];
