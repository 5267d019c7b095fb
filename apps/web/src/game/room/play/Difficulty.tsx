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

const toneOf = (band?: Rating['band']) =>
  band && band !== 'medium' && (band === 'easy' ? styles.easy : styles.hard);

function Bars({ band }: Pick<Rating, 'band'>) {
  return (
    <>
      <span className={styles.bars} aria-hidden="true">
        {BANDS.map((each, index) => (
          <i key={each} className={index <= BANDS.indexOf(band) ? styles.on : undefined} />
        ))}
      </span>
      <span className="visually-hidden">{words.difficulty} </span>
    </>
  );
}

/** A difficulty in one word. */
export function Band({ band }: Pick<Rating, 'band'>) {
  return (
    <span className={clsx('small', styles.difficulty, toneOf(band))}>
      <Bars band={band} />
      {words.bands[band]}
    </span>
  );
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
  return (
    <p className={clsx(styles.difficulty, toneOf(rating?.band))} role="status">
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
          <Bars band={rating.band} />
          {words.rating(words.bands[rating.band], rating.expectedMisses)}
        </>
      )}
    </p>
  );
}
