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
  entry: { phrase, also = [], note, clue, category },
  language,
  removed,
  className,
}: EntryTextProps) {
  return (
    <div className={clsx(styles.entry, className)}>
      <span>
        <bdi
          className={clsx('hand', styles.phrase, removed && styles.removed)}
          data-phrase={removed ? 'removed' : 'listed'}
          {...writtenIn(language)}
        >
          {phrase}
        </bdi>{' '}
        {(also.length > 0 || note) && (
          <bdi className="soft small" lang={language}>
            {[...also.map((other) => `/ ${other}`), note && `(${note})`].join(' ')}
          </bdi>
        )}
      </span>{' '}
      {clue && (
        <span className={clsx('soft small', styles.clue)}>
          <bdi lang={language}>{clue}</bdi>{' '}
          {[phrase, ...also].some((answer) => givesAway(clue, answer, alphabetOf(language))) && (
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
