import { clsx } from 'clsx';
import { useEffect } from 'react';
import { announce } from '../../lib/announce.ts';
import { useAnswer } from '../../lib/answers.ts';
import { api } from '../../lib/api.ts';
import { hereAndNow } from '../../lib/learning.ts';
import { learn as words } from '../../locales/learn.ts';
import { Button } from '../../ui/Button.tsx';
import { Lead, Shell } from '../../ui/Page.tsx';
import { DrillWords, scoreOf } from '../drill/DrillWords.tsx';
import { Opening } from '../room/Opening.tsx';
import { useFocusOnArrival } from '../room/play/focus.ts';
import { sentences } from '../room/wording.ts';
import { ProgressPicture } from './ProgressPicture.tsx';
import styles from './Summary.module.css';

interface SummaryProps {
  learner: string;
  list?: string;
  /** False if there was nothing to play. */
  played: boolean;
  onLeave(): void;
  onMore(): void;
}

async function ask({ learner: key, list, played }: Omit<SummaryProps, 'onLeave' | 'onMore'>) {
  const request = { key, query: hereAndNow() };
  const [home, sitting] = await Promise.all([
    api('GET learner', request),
    played ? api('GET learner/practice', request) : undefined,
  ]);
  const progress = home.lists.find(({ id }) => id === list);
  // Another device may have begun a new sitting in this one's place.
  return {
    progress,
    more: home.due + (progress?.fresh ?? 0) > 0,
    sitting: sitting?.finished ? sitting : undefined,
  };
}

type Outcome = Awaited<ReturnType<typeof ask>> & Pick<SummaryProps, 'onLeave' | 'onMore'>;

function Told({ progress, more, sitting, onLeave, onMore }: Outcome) {
  const first = useFocusOnArrival<HTMLButtonElement>();
  const title = more ? words.finished : words.done;
  const score = sitting && scoreOf(sitting.results);
  const next = !more && progress?.nextIn && words.next(progress.nextIn);
  const news = sentences(title, score, next || undefined);
  useEffect(() => announce(news), [news]);
  return (
    <Shell title={title} layout="column" mainClassName={styles.summary}>
      <div className="stack tight">
        <h1>{title}</h1>
        {score && <p className={clsx('hand', styles.score)}>{score}</p>}
        {next && <Lead>{next}</Lead>}
      </div>
      {progress && <ProgressPicture progress={progress} />}
      <div className="row centred">
        {more && (
          <Button ref={first} kind="primary" icon="arrow" onClick={onMore}>
            {words.more}
          </Button>
        )}
        <Button ref={more ? undefined : first} kind={more ? 'plain' : 'primary'} onClick={onLeave}>
          {words.leave}
        </Button>
      </div>
      {sitting?.language && <DrillWords results={sitting.results} language={sitting.language} />}
    </Shell>
  );
}

/** The end of a sitting. */
export function Summary({ onLeave, onMore, ...question }: SummaryProps) {
  const { value, ...request } = useAnswer(question, ask);
  if (!value) return <Opening title={words.start} failure={words.failed} {...request} />;
  return <Told {...value} {...{ onLeave, onMore }} />;
}
