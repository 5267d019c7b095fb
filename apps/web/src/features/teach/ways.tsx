import type { ListSummary } from '@hangman/protocol';
import { useState } from 'react';
import { listNameOf } from '../../lib/names.ts';
import { useTask } from '../../lib/requests.ts';
import { keyOfList } from '../../lib/saved-lists.ts';
import { teaching } from '../../locales/teach.ts';
import type { IconName } from '../../ui/Icon.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { startRoom } from '../settings/start.ts';
import { HomeworkDialog } from './HomeworkDialog.tsx';
import { oneScreenOn, raceOn } from './presets.ts';

const words = teaching.ways;

interface Way {
  title: string;
  /** The title where there is little room. */
  short?: string;
  help: string;
  icon: IconName;
  busy?: boolean;
  onClick(): void;
}

/** What a teacher can do with a list, for a page to draw as buttons. `outcome` is a refusal or a dialog. */
export function useTeacherWays(list: ListSummary) {
  const [setting, setSetting] = useState(false);
  const [started, setStarted] = useState<'race' | 'screen'>();
  const task = useTask();
  const key = keyOfList(list.id);
  const starting = (way: 'race' | 'screen', work: () => Promise<unknown>) => ({
    ...words[way],
    busy: task.busy && started === way,
    onClick() {
      setStarted(way);
      void task.run(work);
    },
  });
  // Homework shows its words to whoever sets it, so someone else's list needs its key.
  const homework: Way[] =
    key || list.group !== 'own'
      ? [{ ...words.homework, icon: 'pencil', onClick: () => setSetting(true) }]
      : [];
  const ways: Way[] = [
    { icon: 'people', ...starting('race', () => startRoom('class', raceOn(list))) },
    ...homework,
    { icon: 'screen', ...starting('screen', () => startRoom('screen', oneScreenOn(list.id))) },
  ];
  const outcome = (
    <>
      <Refused problem={task.problem} />
      {setting && (
        <HomeworkDialog
          list={{ ...list, name: listNameOf(list) }}
          listKey={key}
          onClose={() => setSetting(false)}
        />
      )}
    </>
  );
  return { ways, outcome };
}
