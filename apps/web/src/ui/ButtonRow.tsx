import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './ButtonRow.module.css';

interface ButtonRowProps {
  /** On a phone the buttons are smaller, and share the row's whole width. */
  compact?: boolean;
  className?: string;
  children: ReactNode;
}

export function ButtonRow({ compact, className, children }: ButtonRowProps) {
  return <div className={clsx('row', styles.row, compact && styles.compact, className)}>{children}</div>;
}
