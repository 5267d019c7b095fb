import type { ListSummary } from '@hangman/protocol';
import { useState } from 'react';
import { listNameOf } from '../../lib/names.ts';
import { useTask } from '../../lib/requests.ts';
import { keyOfList } from '../../lib/saved-lists.ts';
import { teaching } from '../../locales/teach.ts';
import type { IconName } from '../../ui/Icon.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { startRoom } from '../setup/start.ts';
import { useHomeworkTerms } from './homework-terms.tsx';
import { oneScreenOn, raceOn } from './presets.ts';

const words = teaching.ways;

type UseName = 'race' | 'homework' | 'screen';

interface ListUse {
  title: string;
  /** The title where there is little room. */
  short?: string;
  help: string;
  icon: IconName;
  busy?: boolean;
  onClick(): void;
}

/**
 * What a teacher can do with a list in one press, for a page to draw as buttons. `below` them go any refusal and the
 * homework's optional terms, which are in sight if `open`.
 */
export function useTeacherWays(list: ListSummary, open = false) {
  const terms = useHomeworkTerms({
    name: listNameOf(list),
    size: list.size,
    open,
    pictured: list.group === 'pictures',
  });
  const [started, setStarted] = useState<UseName>();
  const task = useTask();
  const key = keyOfList(list.id);
  const starting = (way: UseName, work: () => Promise<unknown>) => ({
    ...words[way],
    busy: task.busy && started === way,
    onClick() {
      setStarted(way);
      void task.run(work);
    },
  });
  // Homework shows its words to whoever sets it, so someone else's list needs its key.
  const maySet = Boolean(key) || list.group !== 'own';
  const homework: ListUse = { icon: 'pencil', ...starting('homework', () => terms.set(list.id, key)) };
  const ways: ListUse[] = [
    { icon: 'people', ...starting('race', () => startRoom('class', raceOn(list))) },
    ...(maySet ? [homework] : []),
    { icon: 'screen', ...starting('screen', () => startRoom('screen', oneScreenOn(list.id))) },
  ];
  const below = (
    <>
      <Refused problem={task.problem} />
      {maySet && terms.fields}
    </>
  );
  return { ways, below };
}
