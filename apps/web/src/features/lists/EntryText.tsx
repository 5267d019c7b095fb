import type { Entry } from '@hangman/engine';
import { clsx } from 'clsx';
import styles from './EntryText.module.css';
import { Tag } from './Tag.tsx';

interface EntryTextProps {
  entry: Entry;
  removed?: boolean;
  className?: string;
}

export function EntryText({ entry: { phrase, clue, category }, removed, className }: EntryTextProps) {
  return (
    <div className={clsx(styles.entry, className)}>
      <bdi
        className={clsx('hand', styles.phrase, removed && styles.removed)}
        data-phrase={removed ? 'removed' : 'listed'}
      >
        {phrase}
      </bdi>{' '}
      {clue && <bdi className={clsx('soft small', styles.clue)}>{clue}</bdi>}{' '}
      {category && <Tag className={styles.category}>{category}</Tag>}
    </div>
  );
}
