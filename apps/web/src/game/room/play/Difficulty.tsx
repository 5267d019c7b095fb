import type { Rating } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useAnswer } from '../../../lib/answers.ts';
import { isPassing } from '../../../lib/refusal.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import styles from './Difficulty.module.css';

const words = text.judging;
const BANDS = ['easy', 'medium', 'hard', 'brutal'] as const;
const PAUSE_MS = 400;

interface DifficultyProps {
  phrase: string | undefined;
  rate(phrase: string): Promise<Rating>;
}

/** How hard a phrase would be, asked for whenever the typing pauses. */
export function Difficulty({ phrase, rate }: DifficultyProps) {
  const {
    value: rating,
    problem,
    busy,
    reload,
  } = useAnswer(phrase, (asked) => rate(asked), { keep: true, pause: PAUSE_MS });
  // Without a dictionary for the language there is no rating, and the phrase can be set all the same.
  const failed = !busy && problem && isPassing(problem);
  const level = rating ? BANDS.indexOf(rating.band) : -1;
  return (
    <p
      className={clsx(
        styles.difficulty,
        level === 0 && styles.easy,
        level >= BANDS.indexOf('hard') && styles.hard,
      )}
      role="status"
    >
      {failed && (
        <>
          <span className="soft">{words.unrated}</span>{' '}
          <Button size="small" onClick={reload}>
            {text.common.retry}
          </Button>
        </>
      )}
      {rating && (
        <>
          <span className={styles.bars} aria-hidden="true">
            {BANDS.map((band, index) => (
              <i key={band} className={index <= level ? styles.on : undefined} />
            ))}
          </span>
          <span className="visually-hidden">{words.difficulty} </span>
          {words.rating(words.bands[rating.band], rating.expectedMisses)}
        </>
      )}
    </p>
  );
}
