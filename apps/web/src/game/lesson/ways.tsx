import type { ListSummary } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../../lib/api.ts';
import { listNameOf } from '../../lib/names.ts';
import { useTask } from '../../lib/requests.ts';
import { keyOfList } from '../../lib/saved-lists.ts';
import { savedClasses } from '../../lib/saved-reports.ts';
import { classes } from '../../locales/classes.ts';
import { teaching } from '../../locales/teach.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { startRoom } from '../setup/start.ts';
import { useClassChoice } from './class-choice.tsx';
import { useHomeworkTerms } from './homework.tsx';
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

interface Asking {
  list: ListSummary;
  onClose(): void;
}

function RaceDialog({ list, onClose }: Asking) {
  const { chosen, field } = useClassChoice();
  return (
    <FormDialog
      title={words.forList(words.race.short, listNameOf(list))}
      action={words.race.title}
      onSubmit={() => startRoom('class', raceOn(list), chosen)}
      onClose={onClose}
    >
      {field}
    </FormDialog>
  );
}

function HomeworkDialog({ list, onClose }: Asking) {
  const name = listNameOf(list);
  const { set, fields, forClass } = useHomeworkTerms({
    name,
    size: list.size,
    pictured: list.group === 'pictures',
  });
  return (
    <FormDialog
      title={words.forList(words.homework.short, name)}
      action={forClass ? classes.choice.setFor(forClass.name) : words.homework.title}
      onSubmit={() => set(list.id)}
      onClose={onClose}
    >
      {fields}
      <p className="soft small">{teaching.setting.fixed}</p>
    </FormDialog>
  );
}

/** What a teacher can do with a list, for a page to draw as buttons. `below` them go any refusal and dialog. */
export function useTeacherWays({ id, group }: ListSummary) {
  const [started, setStarted] = useState<UseName>();
  const [asking, setAsking] = useState<ListSummary>();
  const task = useTask();
  const way = (name: UseName, icon: IconName, use: (list: ListSummary) => unknown): ListUse => ({
    ...words[name],
    icon,
    busy: task.busy && started === name,
    onClick: () =>
      task.run(async () => {
        setStarted(name);
        // A colleague may have changed the list since it was drawn.
        await use(await api('GET lists/:id', { id }));
      }),
  });
  // Homework shows its words to whoever sets it, so someone else's list needs its key.
  const maySet = Boolean(keyOfList(id)) || group !== 'own';
  const ways = [
    way('race', 'people', (list) =>
      savedClasses.get().length > 0 ? setAsking(list) : startRoom('class', raceOn(list)),
    ),
    ...(maySet ? [way('homework', 'pencil', setAsking)] : []),
    way('screen', 'screen', () => startRoom('screen', oneScreenOn(id))),
  ];
  const Options = started === 'race' ? RaceDialog : HomeworkDialog;
  const below = (
    <>
      <Refused problem={task.problem} />
      {asking && <Options list={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
  return { ways, below };
}
