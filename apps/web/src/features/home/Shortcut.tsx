import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '../../ui/Button.tsx';
import styles from './Shortcut.module.css';

interface ShortcutProps {
  to: string;
  name: string;
  detail: string | undefined;
  /** The name is a room's code, and is spaced out. */
  isCode?: boolean;
  /** A button at the end of the row. */
  children?: ReactNode;
}

/** A row of a list that leads back to something begun in this browser. */
export function Shortcut({ to, name, detail, isCode, children }: ShortcutProps) {
  return (
    <li className={styles.row}>
      <Link to={to} className={styles.link}>
        <b className={clsx(styles.name, isCode && styles.code)}>{name}</b>{' '}
        <span className={styles.detail}>{detail}</span>
      </Link>
      {children}
    </li>
  );
}
