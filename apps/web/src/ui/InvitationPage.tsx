import type { Settings } from '@hangman/engine';
import type { ReactNode } from 'react';
import { Figure } from './board/Figure.tsx';
import { Paper } from './board/Paper.tsx';
import styles from './InvitationPage.module.css';
import { Shell } from './Page.tsx';

/** A page that asks someone in: an `InvitationPicture`, a heading and a form. */
export function InvitationPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Shell title={title} layout="column" mainClassName={styles.invitation}>
      {children}
    </Shell>
  );
}

export function InvitationPicture({
  picture = 'balloons',
  balloons,
  children,
}: {
  picture?: Settings['picture'] /** The miss limit. */;
  balloons: number;
  children?: ReactNode;
}) {
  return (
    <Paper className={styles.picture} aria-hidden="true">
      <Figure picture={picture} misses={0} limit={balloons} className={styles.figure} />
      {children}
    </Paper>
  );
}
