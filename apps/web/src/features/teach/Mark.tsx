import type { ReportResult } from '@hangman/protocol';
import { clsx } from 'clsx';
import { teaching } from '../../locales/teach.ts';
import { faceOf } from '../../ui/board/face.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './Mark.module.css';

const words = teaching.report;

type Marked = Pick<ReportResult, 'outcome' | 'misses'> | undefined;

function describeMark(result: Marked): string {
  if (!result) return words.unplayed;
  return result.outcome === 'won' ? words.won(result.misses) : words.lost;
}

/** How one word went for one pupil: a tick with the misses, a cross, or a dash. */
export function Mark({ result }: { result: Marked }) {
  const won = result?.outcome === 'won';
  return (
    <span
      className={clsx(styles.mark, result && (won ? styles.won : styles.lost))}
      role="img"
      aria-label={describeMark(result)}
    >
      {result ? <Icon name={won ? 'check' : 'close'} /> : '–'}
      {won && result.misses > 0 && result.misses}
    </span>
  );
}

/** The wrong letters and phrases of a result, in the order guessed, and its hints. */
export function WrongGuesses({ result: { wrong, wrongPhrases, hints } }: { result: ReportResult }) {
  const guesses = [...wrong, ...wrongPhrases];
  return (
    <>
      {guesses.length > 0 && (
        <span className={styles.wrong} role="img" aria-label={words.wrong(guesses)} translate="no">
          {[wrong.map(faceOf).join(' '), ...wrongPhrases].filter(Boolean).join('\n')}
        </span>
      )}
      {hints > 0 && <span className={styles.hints}>{words.hints(hints)}</span>}
    </>
  );
}
