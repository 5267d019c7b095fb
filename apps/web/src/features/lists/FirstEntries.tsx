import type { ListPreview } from '@hangman/protocol';
import { clsx } from 'clsx';
import { reading as words } from '../../locales/reading.ts';
import { EntryText } from './EntryText.tsx';
import styles from './FirstEntries.module.css';
import { OutOfSight } from './OutOfSight.tsx';
import { Scrolling } from './Scrolling.tsx';
import { WordCloud } from './WordCloud.tsx';

export function FirstEntries({ preview: { entries, size, language } }: { preview: ListPreview }) {
  if (entries.length === 0) return <OutOfSight note={words.unseen} />;
  const bare = entries.every((entry) => Object.keys(entry).length === 1);
  return (
    <Scrolling label={words.firstEntries} className={clsx(styles.frame, bare && styles.padded)}>
      {bare ? (
        <WordCloud entries={entries} total={size} language={language} />
      ) : (
        <ul className={clsx('bare-list', styles.rows)}>
          {entries.map((entry) => (
            <li key={entry.phrase}>
              <EntryText entry={entry} language={language} />
            </li>
          ))}
          {size > entries.length && <li className="soft small">{words.more(size - entries.length)}</li>}
        </ul>
      )}
    </Scrolling>
  );
}
