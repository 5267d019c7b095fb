import type { Problem } from '@hangman/engine';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../lib/answers.ts';
import { seatIn } from '../../lib/seats.ts';
import { text } from '../../locales/index.ts';
import { reviewText } from '../../locales/review.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Loading, Notice, Refused } from '../../ui/Notice.tsx';
import { Dodges } from './Dodges.tsx';
import { Odds } from './Odds.tsx';
import { Replay } from './Replay.tsx';
import styles from './Reviews.module.css';
import { Summary } from './Summary.tsx';

const words = reviewText;

function Waiting({ problem, reload }: { problem?: Problem; reload(): void }) {
  if (!problem) return <Loading label={words.working} />;
  return (
    <>
      <Refused problem={problem} />
      {!problem.code.startsWith('unknown_') && <Button onClick={reload}>{text.common.retry}</Button>}
    </>
  );
}

function RoundReview({ code, number }: { code: string; number: string }) {
  const { value: review, ...request } = useApi('GET rooms/:code/rounds/:number/review', {
    code,
    number,
    key: seatIn(code)?.token,
  });
  const [at, setAt] = useState(0);
  if (!review) return <Waiting {...request} />;
  const played = review.steps.length > 0;
  return (
    <>
      <div className={styles.parts}>
        <Summary review={review} />
        {played ? (
          <Replay className={styles.replay} review={review} at={at} onMove={setAt} />
        ) : (
          <Notice>{words.noMoves}</Notice>
        )}
        {played && <Odds review={review} at={at} />}
      </div>
      {review.round.dodging && <Dodges review={review} />}
    </>
  );
}

interface ReviewsProps {
  code: string;
  /** The round to begin with, if not the latest. */
  first?: string;
  onChoose?(number: string): void;
  /** What follows the review of a round. */
  footer?(number: string): ReactNode;
}

/** The finished rounds of a room, one at a time. */
export function Reviews({ code, first, onChoose, footer }: ReviewsProps) {
  const { value, ...request } = useApi('GET rooms/:code/rounds', { code, key: seatIn(code)?.token });
  const [chosen, setChosen] = useState(first);
  if (!value) return <Waiting {...request} />;
  const options = value.rounds.map(({ number, phrase, outcome }) => ({
    value: String(number),
    label: words.option(number, phrase, words.outcomes[outcome]),
  }));
  const number = chosen ?? options[0]?.value;
  if (!number || options.length === 0) return <Notice>{words.nothingYet}</Notice>;
  if (!options.some((option) => option.value === number)) options.unshift({ value: number, label: number });
  function choose(picked: string) {
    setChosen(picked);
    onChoose?.(picked);
  }
  return (
    <div className={clsx('stack', styles.review)}>
      {options.length > 1 && (
        <Select
          className={styles.picker}
          label={words.round}
          value={number}
          options={options}
          onChange={choose}
        />
      )}
      <RoundReview key={number} code={code} number={number} />
      {footer?.(number)}
    </div>
  );
}
