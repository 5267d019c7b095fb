import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './TableLayout.module.css';

interface LayoutProps {
  className?: string;
  children: ReactNode;
}

/** The column that holds the score line, the round and its controls. */
export function TableLayout({ className, children }: LayoutProps) {
  return <div className={clsx(styles.table, className)}>{children}</div>;
}

export function Controls({ className, children }: LayoutProps) {
  return <div className={clsx(styles.controls, className)}>{children}</div>;
}
