import { hasEnded } from '@hangman/client';
import { clsx } from 'clsx';
import type { ComponentType } from 'react';
import { useRoom } from '../room/context.ts';
import { useSettled } from '../room/play/settled.ts';
import { Correction } from './Correction.tsx';
import { Question } from './Question.tsx';
import styles from './Spelling.module.css';
import { drillTitle } from './wording.ts';

/** A spelling round, in the place of a table. */
export function Spelling({ WayOn }: { WayOn: ComponentType }) {
  const { view } = useRoom();
  const { number, status } = view.round;
  const settled = useSettled(`${number} ${status}`);
  return (
    <div key={number} className={clsx('stack', styles.spelling, !settled && styles.changing)}>
      <h1>{drillTitle(view)}</h1>
      {hasEnded(view) ? (
        <>
          <Correction />
          <WayOn />
        </>
      ) : (
        <Question />
      )}
    </div>
  );
}
