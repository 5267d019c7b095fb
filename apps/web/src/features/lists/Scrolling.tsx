import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Scrolling.module.css';

export function Scrolling({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what can take the focus
    <section className={clsx(styles.scrolling, className)} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
