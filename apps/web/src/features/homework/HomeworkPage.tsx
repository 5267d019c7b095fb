import { useEffect, useState } from 'react';
import { DrillRoom } from '../../game/drill/DrillRoom.tsx';
import { Opening } from '../../game/room/Opening.tsx';
import { announce } from '../../lib/announce.ts';
import { useApi } from '../../lib/answers.ts';
import type { Params } from '../../lib/router.ts';
import { useStore } from '../../lib/store.ts';
import { teaching } from '../../locales/teach.ts';
import { Finish } from './Finish.tsx';
import { forgetStart, keepStart, playing, type Start, starts } from './starts.ts';
import { Welcome } from './Welcome.tsx';

const words = teaching.pupil;

/** A start's room, or its practice, and then the finish. `onLeave` goes back to the first screen, with news. */
function Work({ start, onLeave }: { start: Start; onLeave(notice: string): void }) {
  const seat = start.practice ?? start;
  const { value: progress, ...request } = useApi('GET rooms/:code/homework', {
    code: seat.code,
    key: seat.token,
  });
  const gone = request.problem?.code.startsWith('unknown_');
  useEffect(() => {
    if (progress?.finished && !start.finished) keepStart({ ...start, finished: true });
    if (!gone) return;
    if (start.practice) return keepStart({ ...start, practice: undefined });
    forgetStart(start);
    onLeave(words.expired(start.name));
  }, [progress, gone, start, onLeave]);
  if (!progress) return <Opening title={words.title} failure={words.missing} {...request} />;
  if (progress.finished) return <Finish {...{ start, seat, progress }} />;
  return <DrillRoom seat={seat} onFinish={request.reload} onStop={() => onLeave(words.stopped)} />;
}

/** Homework is played under its own address, which is safe to pass on. */
export default function HomeworkPage({ id = '' }: Params) {
  const { value: homework, ...request } = useApi('GET assignments/:id', { id });
  const known = useStore(starts).filter((start) => start.id === id);
  const code = useStore(playing);
  const [notice, setNotice] = useState<string>();
  const start = known.find((each) => each.code === code);
  if (start && notice) setNotice(undefined);
  function leave(news: string) {
    playing.set('');
    setNotice(news);
    announce(news);
  }
  if (!homework) return <Opening title={words.title} failure={words.missing} {...request} />;
  if (!start) return <Welcome {...{ homework, known, notice }} />;
  return <Work key={(start.practice ?? start).code} start={start} onLeave={leave} />;
}
