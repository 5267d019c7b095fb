import { hasEnded } from '@hangman/client';
import { clsx } from 'clsx';
import { text } from '../../../../locales/index.ts';
import { Paper } from '../../../../ui/board/Paper.tsx';
import { useRoom } from '../../context.ts';
import { Writing } from '../../Writing.tsx';
import type { OverviewProps } from '../way.ts';
import { Field } from './Field.tsx';
import styles from './Overview.module.css';

/** A race for someone with no board of their own: the phrase's blanks, and how everyone is getting on. */
export function Overview({ peek, brief }: OverviewProps) {
  const { view } = useRoom();
  return (
    <Paper
      className={clsx(
        styles.overview,
        hasEnded(view) && styles.ended,
        hasEnded(view) && brief && styles.alone,
      )}
    >
      <Writing filled={peek || hasEnded(view)} />
      {view.round.afterSkip && !hasEnded(view) && (
        <p className={clsx('soft', styles.skipped)}>{text.game.skipped}</p>
      )}
      {!brief && <Field />}
    </Paper>
  );
}
