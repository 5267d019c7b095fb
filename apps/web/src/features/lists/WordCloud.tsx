import type { Entry } from '@hangman/engine';
import { clsx } from 'clsx';
import { reading } from '../../locales/reading.ts';
import styles from './WordCloud.module.css';

interface WordCloudProps {
  entries: Entry[];
  total: number;
  /** Absent for the words of a text, which has none yet. */
  language?: string;
}

/** The phrases of the first entries, side by side, out of `total`. */
export function WordCloud({ entries, total, language }: WordCloudProps) {
  return (
    <ul className={clsx('bare-list', styles.cloud)}>
      {entries.map(({ phrase }) => (
        <li key={phrase} className={styles.word}>
          <bdi className="hand" data-phrase="listed" lang={language} translate="no">
            {phrase}
          </bdi>
        </li>
      ))}
      {total > entries.length && <li className="soft small">{reading.more(total - entries.length)}</li>}
    </ul>
  );
}
