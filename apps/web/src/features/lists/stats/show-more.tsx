import { useState } from 'react';
import { statsText } from '../../../locales/stats.ts';
import { Button } from '../../../ui/Button.tsx';
import type { Count } from './counts.ts';
import styles from './show-more.module.css';

const words = statsText.stats;

/** A text can have thousands of different words, or of letters if it is Chinese. */
export function useShown(all: Count[], first: number) {
  const [most, setMost] = useState(first);
  const more = all.length > most && (
    <Button size="small" className={styles.more} onClick={() => setMost(most * 3)}>
      {words.showMore(all.length - most)}
    </Button>
  );
  return { shown: all.slice(0, most), more };
}
