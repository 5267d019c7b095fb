import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Actions.module.css';

const KINDS = { playing: styles.playing, judging: styles.judging, choosing: styles.choosing };

/** One line of buttons, and perhaps a box, which shrink and drop their icons rather than wrap. */
export function Actions({ kind = 'playing', children }: { kind?: keyof typeof KINDS; children: ReactNode }) {
  return <div className={clsx(styles.actions, KINDS[kind])}>{children}</div>;
}
