import type { ListPreview } from '@hangman/protocol';
import { reword } from '../../lib/refusal.ts';
import { reading as words } from '../../locales/reading.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Scrolling } from './Scrolling.tsx';
import styles from './Skipped.module.css';

export function Skipped({ preview: { skipped, skippedCount, sentences } }: { preview: ListPreview }) {
  if (skippedCount === 0) return null;
  // One line can hold several entries.
  const placed = skipped.map(({ line, reason }, place) => ({
    line,
    place,
    reason: reword(sentences.skipped[place], reason),
  }));
  return (
    <Notice icon="warning">
      <b>{words.skipped(skippedCount)}</b>
      <Scrolling className={styles.lines} label={words.skipped(skippedCount)}>
        <ul className="bare-list small">
          {placed.map(({ line, reason, place }) => (
            <li key={place}>
              <b>{words.line(line)}:</b> {reason}
            </li>
          ))}
          {skippedCount > skipped.length && <li>{words.more(skippedCount - skipped.length)}</li>}
        </ul>
      </Scrolling>
    </Notice>
  );
}
