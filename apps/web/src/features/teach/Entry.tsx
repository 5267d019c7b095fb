import type { ReactNode } from 'react';
import { Link } from '../../ui/Button.tsx';
import styles from './Entry.module.css';

/** The link to one thing on the teacher's page, with a line about it. */
export function Entry({ to, name, detail }: { to: string; name: string; detail: ReactNode }) {
  return (
    <Link to={to} className={styles.entry}>
      <bdi>{name}</bdi> <span className="soft small">{detail}</span>
    </Link>
  );
}
