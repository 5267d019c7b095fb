import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import styles from './OutOfSight.module.css';

/** Stands where the words would be, for someone who asked not to see them. */
export function OutOfSight({ note, children }: { note: string; children?: ReactNode }) {
  return (
    <div className={clsx(styles.box, children && styles.spaced)}>
      <Icon name="eyeShut" className={styles.icon} />
      <p className="soft">{note}</p>
      {children}
    </div>
  );
}
