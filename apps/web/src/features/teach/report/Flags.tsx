import type { ReportPlayer } from '@hangman/protocol';
import { clsx } from 'clsx';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import styles from './Flags.module.css';

const words = teaching.report;

/** What a teacher should know before reading a pupil's results. */
export function Flags({
  player: { attempt, late, finished },
  guest,
}: {
  player: ReportPlayer;
  guest: boolean;
}) {
  return (
    <>
      {guest && <span className={clsx(styles.flag, styles.late)}>{classes.guests.flag}</span>}
      {attempt > 1 && <span className={clsx(styles.flag, styles.again)}>{words.start(attempt)}</span>}{' '}
      {late && <span className={clsx(styles.flag, styles.late)}>{words.late}</span>}{' '}
      {!finished && <span className={styles.flag}>{words.unfinished}</span>}
    </>
  );
}
