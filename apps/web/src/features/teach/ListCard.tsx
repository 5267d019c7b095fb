import type { ListSummary } from '@hangman/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTeacherWays } from '../../game/lesson/ways.tsx';
import { listNameOf } from '../../lib/names.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './ListCard.module.css';

interface ListCardProps {
  list: ListSummary;
  /** The children need the card's whole width. */
  stacked?: boolean;
  children: ReactNode;
}

/** A list, named by the children, with a button for each way to use it in class. */
export function ListCard({ list, stacked, children }: ListCardProps) {
  const { ways, below } = useTeacherWays(list);
  return (
    <div className={clsx('card stack tight', styles.card)}>
      <div className={styles.line}>
        <div className={clsx(styles.name, stacked && styles.stacked)}>{children}</div>
        <div className={styles.ways}>
          {ways.map(({ title, short = title, icon, busy, onClick }) => (
            <Button
              key={short}
              size="small"
              aria-label={teaching.ways.forList(short, listNameOf(list))}
              {...{ icon, busy, onClick }}
            >
              {short}
            </Button>
          ))}
        </div>
      </div>
      {below}
    </div>
  );
}
