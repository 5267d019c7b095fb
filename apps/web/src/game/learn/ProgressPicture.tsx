import type { ListProgress } from '@hangman/protocol';
import { clsx } from 'clsx';
import { number } from '../../locales/grammar.ts';
import { learn as words } from '../../locales/learn.ts';
import styles from './ProgressPicture.module.css';

const MOST_SQUARES = 200;
const FEW_SQUARES = 48;

const LOOKS = {
  knownWell: styles.knownWell,
  known: styles.known,
  learning: styles.learning,
  unmet: styles.unmet,
};

/** A square for each word, coloured in as it is learned. In a long list a square stands for several. */
export function ProgressPicture({ progress }: { progress: ListProgress }) {
  const { size, met, known, knownWell } = progress;
  const stages = [
    ['knownWell', knownWell],
    ['known', known - knownWell],
    ['learning', met - known],
    ['unmet', size - met],
  ] as const;
  const each = Math.max(1, Math.ceil(size / MOST_SQUARES));
  const squares = stages
    .flatMap(([stage, count]) => Array.from({ length: Math.ceil(count / each) }, (_, at) => ({ stage, at })))
    .slice(0, MOST_SQUARES);
  return (
    <div className="stack tight">
      <div className={clsx(styles.squares, squares.length <= FEW_SQUARES && styles.few)} aria-hidden="true">
        {squares.map(({ stage, at }) => (
          <i key={stage + at} className={clsx(styles.square, LOOKS[stage])} />
        ))}
      </div>
      <ul className={clsx('bare-list small', styles.key)}>
        {stages.map(([stage, count]) => (
          <li key={stage}>
            <i className={clsx(styles.square, LOOKS[stage])} /> {words.stages[stage]} <b>{number(count)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
