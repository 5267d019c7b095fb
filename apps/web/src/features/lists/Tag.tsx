import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Tag.module.css';

export function Tag({ className, children }: { className?: string; children: ReactNode }) {
  return <bdi className={clsx(styles.tag, className)}>{children}</bdi>;
}
