import type { TextStatistics } from '@hangman/words/text';
import { clsx } from 'clsx';
import { useState } from 'react';
import { statsText } from '../../../locales/stats.ts';
import { Paper } from '../../../ui/board/Paper.tsx';
import { Choice, optionsOf } from '../../../ui/fields.tsx';
import { ColumnChart } from './ColumnChart.tsx';
import { mostOf } from './counts.ts';
import styles from './LetterChart.module.css';
import { useShown } from './show-more.tsx';

const words = statsText.stats;

export function LetterChart({ letters }: Pick<TextStatistics, 'letters'>) {
  const [order, setOrder] = useState<keyof typeof words.orders>('alphabet');
  const counts = Object.entries(letters);
  const ranked = counts.toSorted(([, a], [, b]) => b - a);
  const { shown, more } = useShown(order === 'count' ? ranked : counts, 78);
  const all = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <Paper as="section" className={clsx('stack', styles.chart)}>
      <div className="row apart">
        <div>
          <h2>{words.letters}</h2>
          {all > 0 && <p className="soft small">{words.lettersHelp(all, ranked[0]?.[0] ?? '')}</p>}
        </div>
        <Choice
          hideLabel
          className={styles.order}
          label={words.order}
          value={order}
          options={optionsOf(words.orders)}
          onChange={setOrder}
        />
      </div>
      <ColumnChart className={styles.columns} counts={shown} most={mostOf(counts)} />
      {more}
    </Paper>
  );
}
