import { clsx } from 'clsx';
import { reading as words } from '../../locales/reading.ts';
import styles from './ReadingPlaceholder.module.css';

/** Says what may be given, until something is. */
export function ReadingPlaceholder() {
  return (
    <div className={styles.placeholder}>
      <svg viewBox="0 0 150 90" aria-hidden="true">
        <path d="M8 24h18m8 0h18m8 0h18m8 0h18M8 54h18m8 0h18m8 0h18M8 84h18m8 0h18m8 0h18m8 0h18" />
        <path
          className={styles.written}
          d="m11 18 6-15 6 15m-10-5h8M64 3v15c14 1 14-8 2-8 9 0 9-8-2-7M49 35c-14-6-15 18 0 12"
        />
        <path className={styles.pencil} d="m96 76 4-14 31-36 11 9-31 36zm4-14 11 9m14-38 11 9" />
      </svg>
      <p className={clsx('hand', styles.title)}>{words.waiting}</p>
      <p className="soft small">{words.accepted}</p>
    </div>
  );
}
