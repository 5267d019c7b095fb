import type { ComponentProps } from 'react';
import { Paper } from '../../ui/board/Paper.tsx';
import styles from './Sheet.module.css';

/** The paper of a spelling round. A `dd`, or anything with `data-word`, is written large. */
export function Sheet(props: ComponentProps<'div'>) {
  return <Paper className={styles.sheet} {...props} />;
}
