import { useEffect, useState } from 'react';
import { DrillRoom } from '../../game/drill/DrillRoom.tsx';
import { Opening } from '../../game/room/Opening.tsx';
import { useApi } from '../../lib/answers.ts';
import { isGone } from '../../lib/refusal.ts';
import type { Params } from '../../lib/router.ts';
import { useStore } from '../../lib/store.ts';
import { language } from '../../locales/language.ts';
import { pupilWords } from '../../locales/pupils.ts';
import { teaching } from '../../locales/teach.ts';
import { Finish } from './Finish.tsx';
import { forgetStart, keepStart, playing, type Start, starts } from './starts.ts';
import { Welcome } from './Welcome.tsx';

const words = teaching.pupil;

/** A start's room, or its practice, and then the finish. `onLeave` goes back to the first screen, with news. */
function Work({ start, stopped, onLeave }: { start: Start; stopped: string; onLeave(notice: string): void }) {
  const seat = start.practice ?? start;
  const { value: progress, ...request } = useApi('GET rooms/:code/homework', {
    code: seat.code,
    key: seat.token,
    query: { language },
  });
  const gone = request.problem && isGone(request.problem);
  // A key stops working when its card is replaced, and the first screen explains that.
  const news = request.problem?.code === 'wrong_key' ? '' : pupilWords.takenOut(start.name);
  useEffect(() => {
    if (progress?.finished && !start.finished) keepStart({ ...start, finished: true });
    if (!gone) return;
    if (start.practice) return keepStart({ ...start, practice: undefined });
    forgetStart(start);
    onLeave(news);
  }, [progress, gone, news, start, onLeave]);
  if (!progress) return <Opening title={words.title} failure={words.missing} {...request} />;
  if (progress.finished) return <Finish {...{ start, seat, progress }} />;
  return <DrillRoom seat={seat} onFinish={request.reload} onStop={() => onLeave(stopped)} />;
}

/** Homework is played under its own address, which is safe to pass on. */
export default function HomeworkPage({ id = '' }: Params) {
  const { value: homework, ...request } = useApi('GET assignments/:id', { id });
  const known = useStore(starts).filter((start) => start.id === homework?.id);
  const code = useStore(playing);
  const [notice, setNotice] = useState<string>();
  const start = known.find((each) => each.code === code);
  if (start && notice) setNotice(undefined);
  function leave(news: string) {
    playing.set('');
    // The homework itself may be what has gone, so the news waits for this answer.
    request.reload();
    setNotice(news);
  }
  if (!homework) return <Opening title={words.title} failure={words.missing} {...request} />;
  if (!start) return <Welcome homework={homework} known={known} notice={request.busy ? undefined : notice} />;
  const stopped = homework.forClass ? pupilWords.placeSaved : words.stopped;
  return <Work key={(start.practice ?? start).code} start={start} stopped={stopped} onLeave={leave} />;
}
