import { alphabetOf, type Entry, givesAway } from '@hangman/engine';
import { clsx } from 'clsx';
import { writtenIn } from '../../lib/written-in.ts';
import { listsText } from '../../locales/lists.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './EntryText.module.css';
import { Tag } from './Tag.tsx';

interface EntryTextProps {
  entry: Entry;
  language: string;
  removed?: boolean;
  className?: string;
}

export function EntryText({
  entry: { phrase, clue, category },
  language,
  removed,
  className,
}: EntryTextProps) {
  return (
    <div className={clsx(styles.entry, className)}>
      <bdi
        className={clsx('hand', styles.phrase, removed && styles.removed)}
        data-phrase={removed ? 'removed' : 'listed'}
        {...writtenIn(language)}
      >
        {phrase}
      </bdi>{' '}
      {clue && (
        <span className={clsx('soft small', styles.clue)}>
          <bdi lang={language}>{clue}</bdi>{' '}
          {givesAway(clue, phrase, alphabetOf(language)) && (
            <span className={styles.withheld}>
              <Icon name="eyeShut" /> {listsText.editing.withheld}
            </span>
          )}
        </span>
      )}{' '}
      {category && <Tag className={styles.category}>{category}</Tag>}
    </div>
  );
}
