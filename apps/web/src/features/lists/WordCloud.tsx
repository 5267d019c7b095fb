import type { Entry } from '@hangman/engine';
import { clsx } from 'clsx';
import { reading } from '../../locales/reading.ts';
import styles from './WordCloud.module.css';

/** The phrases of the first entries, side by side, out of `total`. */
export function WordCloud({ entries, total }: { entries: Entry[]; total: number }) {
  return (
    <ul className={clsx('bare-list', styles.cloud)}>
      {entries.map(({ phrase }) => (
        <li key={phrase} className={styles.word}>
          <bdi className="hand" data-phrase="listed">
            {phrase}
          </bdi>
        </li>
      ))}
      {total > entries.length && <li className="soft small">{reading.more(total - entries.length)}</li>}
    </ul>
  );
}
