import type { Seating } from '@hangman/protocol';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { setups } from '../settings/setups.ts';
import { dateOf } from './calendar.ts';
import { dailies, keep } from './memory.ts';
import { Opening } from './Opening.tsx';
import { PuzzleRoom } from './PuzzleRoom.tsx';

const words = text.daily;

/** Asks for the date's room. `replacing` is the code of one that is gone. */
function Start({ date, replacing }: { date: string; replacing?: string }) {
  const task = useTask();
  const start = () =>
    task.run(async () => {
      // Nobody else sees the name, and one that the family filter stops must not stop the puzzle.
      const body = { name: text.common.defaultName, date, picture: setups.solo.get().picture };
      const seat = await api<Seating>('daily', { body });
      // Another tab may have begun meanwhile, and there is one attempt between them.
      const begun = dailies.get().find(({ id }) => id === date);
      if (begun?.code === replacing) keep(dailies, { id: date, ...seat });
    });
  const onArrival = useEffectEvent(start);
  useEffect(() => void onArrival(), []);
  return <Opening title={words.title} failure={words.failed} problem={task.problem} reload={start} />;
}

export default function DailyPage() {
  // Midnight does not take a puzzle from under its player.
  const [date] = useState(() => dateOf(new Date()));
  const attempt = useStore(dailies).find(({ id }) => id === date);
  if (!attempt) return <Start date={date} />;
  return <PuzzleRoom seat={attempt} gone={<Start date={date} replacing={attempt.code} />} />;
}
