import { lettersIn } from '@hangman/words/text';
import { useMemo } from 'react';
import { statsText } from '../../../locales/stats.ts';
import { ColumnChart } from './ColumnChart.tsx';
import { type Count, mostOf } from './counts.ts';
import styles from './LengthChart.module.css';

const words = statsText.stats;

const LONGEST_CHARTED = 13;

export function LengthChart({ counts }: { counts: Count[] }) {
  const lengths = useMemo(() => {
    const totals = Array<number>(LONGEST_CHARTED).fill(0);
    for (const [word, count] of counts) {
      const at = Math.min(lettersIn(word), LONGEST_CHARTED) - 1;
      totals[at] = (totals[at] ?? 0) + count;
    }
    return totals.map(
      (total, at): Count => [at + 1 < LONGEST_CHARTED ? String(at + 1) : words.orMore(at + 1), total],
    );
  }, [counts]);
  return (
    <section className="card stack">
      <div>
        <h2>{words.lengths}</h2>
        <p className="soft small">{words.lengthsHelp}</p>
      </div>
      <ColumnChart className={styles.columns} counts={lengths} most={mostOf(lengths)} />
    </section>
  );
}
