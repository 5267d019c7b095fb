import type { Problem } from '@hangman/engine';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isPassing, reasonFor } from '../lib/refusal.ts';
import { text } from '../locales/first.ts';
import { Button } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';
import styles from './Notice.module.css';

export function Notice({
  icon,
  className,
  children,
}: {
  icon?: IconName;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={clsx(styles.notice, className)}>
      {icon && <Icon className={styles.icon} name={icon} />}
      <div>{children}</div>
    </div>
  );
}

interface RefusedProps {
  problem: Problem | undefined;
  className?: string;
  /** Offered where the same request may work the next time. */
  onRetry?(): void;
  /** Any other way forward. */
  children?: ReactNode;
}

/** Shows a refusal, if there is one, and reads it out. */
export function Refused({ problem, className, onRetry, children }: RefusedProps) {
  if (!problem) return null;
  return (
    <div className={clsx(styles.notice, styles.refused, className)} role="alert">
      <Icon className={styles.icon} name="warning" />
      <div className={styles.reason}>
        <span>{reasonFor(problem)}</span>{' '}
        {onRetry && isPassing(problem) && (
          <Button size="small" onClick={onRetry}>
            {text.common.retry}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}

export function Loading({ label = text.common.loading }) {
  return (
    <p className={clsx('soft', styles.loading)} role="status">
      <svg viewBox="0 0 80 24" aria-hidden="true">
        <path
          pathLength="1"
          d="M3 17c10 2 20-13 13-13s-2 16 9 15S42 4 36 4s-2 16 9 15S62 4 56 4s-3 19 21 12"
        />
      </svg>
      {label}
    </p>
  );
}
