import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { writtenIn } from '../../lib/written-in.ts';
import styles from './WordList.module.css';

interface WordListProps<Word> {
  words: Word[];
  language: string;
  /** What is said beside a word. */
  children(word: Word): ReactNode;
}

/** Words in order, in as many columns as fit. */
export function WordList<Word extends { phrase: string }>({
  words,
  language,
  children,
}: WordListProps<Word>) {
  return (
    <ol className={clsx('bare-list', styles.words)}>
      {words.map((word) => (
        <li key={word.phrase}>
          <bdi className="hand" {...writtenIn(language)}>
            {word.phrase}
          </bdi>{' '}
          <span className="soft small">{children(word)}</span>
        </li>
      ))}
    </ol>
  );
}
