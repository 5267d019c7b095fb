import type { ReportResult } from '@hangman/protocol';
import { clsx } from 'clsx';
import { writtenIn } from '../../../lib/written-in.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { faceOf } from '../../../ui/board/face.ts';
import styles from './Mark.module.css';

const words = teaching.report;

type Marked = Pick<ReportResult, 'outcome' | 'misses'> | undefined;

function describeMark(result: Marked): string {
  if (!result) return words.unplayed;
  return result.outcome === 'won' ? words.won(result.misses) : words.lost;
}

/** How one board went for one pupil: a tick with the misses, a cross, or a dash. */
export function Mark({ result }: { result: Marked }) {
  const won = result?.outcome === 'won';
  return (
    <span
      className={clsx(styles.mark, result && (won ? styles.won : styles.lost))}
      role="img"
      aria-label={describeMark(result)}
    >
      {!result && '–'}
      {won && result.misses > 0 && result.misses}
    </span>
  );
}

function describeSpelling(spelling: ReportResult['spelling']): string {
  const { right, wrong, waiting, typed } = classes.spelling;
  if (!spelling) return waiting;
  if (spelling.right) return right;
  return spelling.typed ? `${wrong}. ${typed(spelling.typed)}` : wrong;
}

/** How one word was spelled: a tick, a cross with what was typed, or a dash. `--typed-width` caps its width. */
export function SpellingMark({ spelling, language }: Pick<ReportResult, 'spelling'> & { language: string }) {
  const attempt = spelling && !spelling.right && spelling.typed;
  return (
    <span
      className={clsx(
        styles.mark,
        spelling && (spelling.right ? styles.won : styles.lost),
        attempt && styles.typed,
      )}
      role="img"
      aria-label={describeSpelling(spelling)}
    >
      {!spelling && '–'}
      {attempt && <bdi {...writtenIn(language)}>{attempt}</bdi>}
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
