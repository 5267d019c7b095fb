import type { Rating } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useState } from 'react';
import { problemOf } from '../../../lib/api.ts';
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
  const ask = useEffectEvent(rate);
  const [rating, setRating] = useState<Rating>();
  // The phrase whose rating failed. Forgetting it asks again.
  const [failedOn, setFailedOn] = useState<string>();
  const failed = phrase !== undefined && phrase === failedOn;
  useEffect(() => {
    if (phrase === undefined || failed) return setRating(undefined);
    let wanted = true;
    const timer = setTimeout(async () => {
      // Without a dictionary for the language there is no rating, and the phrase can be set all the same.
      const rated = await ask(phrase).catch((error) => {
        if (wanted && isPassing(problemOf(error))) setFailedOn(phrase);
        return undefined;
      });
      if (wanted) setRating(rated);
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [phrase, failed]);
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
          <Button size="small" onClick={() => setFailedOn(undefined)}>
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
