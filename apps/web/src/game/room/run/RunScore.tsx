import type { RunView } from '@hangman/engine';
import { clsx } from 'clsx';
import { number } from '../../../locales/grammar.ts';
import { running } from '../../../locales/run.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './RunScore.module.css';

const MOST_HEARTS = 5;

/** The lives and the score, for the line above the sheet. `of` is how many lives there were at first. */
export function RunScore({ run: { lives, score }, of }: { run: RunView; of: number }) {
  const hearts = Array.from({ length: of > MOST_HEARTS ? 1 : of }, (_, place) => place);
  return (
    <div className={styles.score}>
      <span className={styles.lives} role="img" aria-label={running.livesLeft(lives)}>
        {hearts.map((place) => (
          <Icon key={place} name="heart" className={clsx(place < lives && styles.full)} />
        ))}
        {of > MOST_HEARTS && number(lives)}
      </span>
      <span>{running.score(score)}</span>
    </div>
  );
}
