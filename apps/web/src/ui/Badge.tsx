import { clsx } from 'clsx';
import styles from './Badge.module.css';

/** A count, on the corner of a button. */
export function Badge({ count, className }: { count: number; className?: string }) {
  return <span className={clsx(styles.badge, className)}>{count}</span>;
}
