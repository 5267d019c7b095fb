import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Toast.module.css';

/** A line that floats at the top of the screen, and lets the pointer through. */
export function Toast({ className, ...rest }: ComponentProps<'p'>) {
  return <p className={clsx(styles.toast, className)} {...rest} />;
}
