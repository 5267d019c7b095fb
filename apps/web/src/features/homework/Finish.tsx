import type { HomeworkProgress, Seating } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect } from 'react';
import { DrillWords, scoreOf, wentWell } from '../../game/drill/DrillWords.tsx';
import { useFocusOnArrival } from '../../game/room/play/focus.ts';
import { sentences } from '../../game/room/wording.ts';
import { announce } from '../../lib/announce.ts';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { language } from '../../locales/language.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Figure } from '../../ui/board/Figure.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Lead, Shell } from '../../ui/Page.tsx';
import styles from './Finish.module.css';
import { keepStart, playing, type Start } from './starts.ts';

const words = teaching.pupil;

interface FinishProps {
  start: Start;
  /** The room that was played out: the homework's, or a practice's. */
  seat: Seating;
  progress: HomeworkProgress;
}

/** How each word went, and the missed ones again. */
export function Finish({ start, seat, progress }: FinishProps) {
  const { assignment, practice, results, attempt, late } = progress;
  const task = useTask();
  const first = useFocusOnArrival<HTMLButtonElement>();
  const missed = results.filter((result) => !wentWell(result));
  const title = practice ? words.practised : words.done(start.name);
  const score = scoreOf(results);
  const standing = practice
    ? words.practiceHelp
    : sentences(words.handedIn, late && words.late, attempt > 1 && words.again);
  useEffect(() => announce(sentences(title, score, standing)), [title, score, standing]);
  async function practise() {
    const room = await api('POST rooms/:code/practice', {
      code: seat.code,
      key: seat.token,
      body: { language },
    });
    keepStart({ ...start, practice: room });
  }
  function leave() {
    keepStart({ ...start, practice: undefined });
    playing.set('');
  }
  return (
    <Shell title={title} layout="column" mainClassName={styles.finish}>
      <Figure
        picture={assignment.picture}
        misses={0}
        limit={assignment.misses}
        won
        className={styles.figure}
      />
      <div className="stack tight">
        <h1>{title}</h1>
        <p className={clsx('hand', styles.score)}>{score}</p>
        <Lead>{standing}</Lead>
      </div>
      <Refused problem={task.problem} />
      <div className="row centred">
        {missed.length > 0 && (
          <Button ref={first} kind="primary" icon="undo" busy={task.busy} onClick={() => task.run(practise)}>
            {words.practise(missed.length)}
          </Button>
        )}
        <Button ref={missed.length > 0 ? undefined : first} onClick={leave}>
          {words.leave}
        </Button>
      </div>
      <DrillWords results={results} language={assignment.language} />
    </Shell>
  );
}
