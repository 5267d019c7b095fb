import type { Review } from '@hangman/protocol';
import { clsx } from 'clsx';
import { variables } from '../../lib/variables.ts';
import { number } from '../../locales/grammar.ts';
import { reviewText } from '../../locales/review.ts';
import { countsWords, signOf } from './moves.ts';
import styles from './Timeline.module.css';
import { outcomeOf, toneOf } from './tone.ts';

const words = reviewText.replay;

interface TimelineProps {
  review: Review;
  at: number;
  valueText: string;
  onMove(to: number): void;
}

/** The words still possible after each move, on a logarithmic scale. The chart is also the replay's slider. */
export function Timeline({ review, at, valueText, onMove }: TimelineProps) {
  const { steps } = review;
  const counted = countsWords(review);
  const start = steps[0]?.possible ?? 1;
  const columns = [
    { position: 0, count: start, sign: '', move: undefined },
    ...steps.map(({ move, possibleAfter }, index) => ({
      position: index + 1,
      count: possibleAfter,
      sign: signOf(move),
      move,
    })),
  ];
  const decades = Math.max(1, Math.log10(start));
  return (
    <div>
      {counted && <p className="soft small">{words.chart}</p>}
      <div
        className={clsx(styles.timeline, !counted && styles.bare)}
        style={variables({ columns: columns.length, decades, digits: number(start).length })}
      >
        <div className={styles.columns} aria-hidden="true">
          {columns.map(({ position, count, sign, move }) => (
            <div
              key={position}
              className={clsx(styles.column, toneOf(move), position === at && styles.current)}
              data-position={position}
            >
              {counted && (
                <div className={styles.bar} style={variables({ share: Math.log10(count) / decades })}>
                  <span>{number(count)}</span>
                </div>
              )}
              <span className={clsx('hand', styles.sign, outcomeOf(move) === 'miss' && styles.missed)}>
                {sign}
              </span>
            </div>
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={steps.length}
          value={at}
          aria-label={words.slider}
          aria-valuetext={valueText}
          onChange={(event) => onMove(event.target.valueAsNumber)}
        />
      </div>
    </div>
  );
}
