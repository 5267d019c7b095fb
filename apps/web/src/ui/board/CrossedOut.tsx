import { clsx } from 'clsx';
import styles from './CrossedOut.module.css';
import { faceOf } from './face.ts';

/** A wrong guess: a letter with a slanting stroke through it, or a phrase with a level one. */
export function CrossedOut({ guess, className }: { guess: string; className?: string }) {
  return (
    <s className={clsx(styles.guess, guess.length === 1 && styles.letter, className)} dir="auto">
      {faceOf(guess)}
    </s>
  );
}
