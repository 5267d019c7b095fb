import type { ListProgress, ListSummary } from '@hangman/protocol';
import { clsx } from 'clsx';
import { LearnRow } from '../../game/learn/LearnRow.tsx';
import { ProgressPicture } from '../../game/learn/ProgressPicture.tsx';
import { api } from '../../lib/api.ts';
import { canLearn, type Learned, useLearning } from '../../lib/learning.ts';
import { useTask } from '../../lib/requests.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { learn as words } from '../../locales/learn.ts';
import { Button } from '../../ui/Button.tsx';
import { Refused } from '../../ui/Notice.tsx';
import styles from './LearnCard.module.css';

function HardWords({ hard, language }: ListProgress) {
  if (hard.length === 0) return null;
  return (
    <div className="stack tight">
      <h2>{words.hard}</h2>
      <ul className={clsx('bare-list', styles.hard)}>
        {hard.map(({ phrase, clue, misses }) => (
          <li key={phrase}>
            <bdi className="hand" {...writtenIn(language)}>
              {phrase}
            </bdi>{' '}
            <bdi className="soft">{clue}</bdi>{' '}
            <span className={clsx('small', styles.misses)}>{words.missed(misses)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Learn on a list's page. For someone who is learning it, it shows how far they are. */
export function LearnCard({ list }: { list: ListSummary }) {
  const { lists, reload } = useLearning();
  const task = useTask();
  const progress = lists?.find(({ id }) => id === list.id);
  async function stop({ id, key }: Learned) {
    await api('DELETE learner/lists/:id', { id, key });
    reload();
  }
  if (!progress && !canLearn(list)) return null;
  return (
    <section className={clsx('card', styles.card, !progress && styles.offer)} aria-label={words.start}>
      <div className="stack">
        <LearnRow id={list.id} progress={progress} />
        {progress && <ProgressPicture progress={progress} />}
      </div>
      {progress && (
        <div className="stack">
          <HardWords {...progress} />
          <Refused problem={task.problem} />
          <div className="row">
            <Button kind="quiet" size="small" busy={task.busy} onClick={() => task.run(() => stop(progress))}>
              {words.stop}
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
