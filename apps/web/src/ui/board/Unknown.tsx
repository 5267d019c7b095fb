import { clsx } from 'clsx';
import styles from './Unknown.module.css';

/** Stands in for a board that has no phrase yet. */
export function Unknown({ className }: { className?: string }) {
  return (
    <p className={clsx('hand', styles.unknown, className)} aria-hidden="true">
      <span>?</span>
      <span>?</span>
      <span>?</span>
    </p>
  );
}
