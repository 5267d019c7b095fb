import type { ListProgress } from '@hangman/protocol';
import type { ReactNode } from 'react';
import { hasWork } from '../../lib/learning.ts';
import { learn as words } from '../../locales/learn.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { sentences } from '../room/wording.ts';
import styles from './LearnRow.module.css';

function outlook(progress: ListProgress) {
  const { fresh, nextIn } = progress;
  if (hasWork(progress)) return fresh > 0 && words.fresh(fresh);
  return sentences(words.done, nextIn !== undefined && words.next(nextIn));
}

interface LearnRowProps {
  id: string;
  /** Absent if the list is not being learned. */
  progress?: ListProgress;
  /** The list's name, where the page does not have it already. */
  children?: ReactNode;
}

/** How a list stands, and the one press that plays it. */
export function LearnRow({ id, progress, children }: LearnRowProps) {
  return (
    <div className={styles.row}>
      <div className={styles.words}>
        {children}
        {progress && <p className={styles.standing}>{words.standing(progress)}</p>}
        <p className="soft small">{progress ? outlook(progress) : words.help}</p>
      </div>
      {(!progress || hasWork(progress)) && (
        <LinkButton to={`learn/${id}`} kind={progress ? 'primary' : 'plain'} icon="bulb">
          {words.start}
        </LinkButton>
      )}
    </div>
  );
}
