import { clsx } from 'clsx';
import { writtenIn } from '../../lib/written-in.ts';
import type { Run } from './difference.ts';
import styles from './Marked.module.css';

/** A word with its differences marked. What was `typed` is fainter than the right one. */
export function Marked({ runs, language, typed }: { runs: Run[]; language: string; typed?: boolean }) {
  return (
    <bdi className={clsx('hand', styles.word, typed && styles.typed)} {...writtenIn(language)}>
      {runs.map(({ at, text, marked }) => (marked ? <mark key={at}>{text}</mark> : text))}
    </bdi>
  );
}
