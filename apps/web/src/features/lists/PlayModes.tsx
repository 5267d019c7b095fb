import type { ListSummary } from '@hangman/protocol';
import { clsx } from 'clsx';
import { type ComponentProps, useState } from 'react';
import { dealingFrom } from '../../game/lesson/presets.ts';
import { useTeacherWays } from '../../game/lesson/ways.tsx';
import CreateDialog from '../../game/setup/CreateDialog.tsx';
import { startRoom } from '../../game/setup/start.ts';
import { useTask } from '../../lib/requests.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Refused } from '../../ui/Notice.tsx';
import styles from './PlayModes.module.css';

const words = teaching.playing;

function ModeButton({
  icon,
  title,
  help,
  ...button
}: { icon: IconName; title: string; help: string } & ComponentProps<typeof Button>) {
  return (
    <Button className={styles.mode} {...button}>
      <Icon name={icon} className={styles.icon} />
      <b>{title}</b> <span className={styles.help}>{help}</span>
    </Button>
  );
}

/** The ways to play a list. Its `owner` is offered a class's first, and anyone else their own game. */
export function PlayModes({ list, owner }: { list: ListSummary; owner?: boolean }) {
  const [creating, setCreating] = useState(false);
  const solo = useTask();
  const { ways, below } = useTeacherWays(list);
  const dealing = dealingFrom(list.id);
  const playing: typeof ways = [
    {
      ...words.solo,
      icon: 'arrow',
      busy: solo.busy,
      onClick: () => solo.run(() => startRoom('solo', dealing)),
    },
    { ...words.room, icon: 'chat', onClick: () => setCreating(true) },
  ];
  const [first, second] = owner ? [ways, playing] : [playing, ways];
  return (
    <div className="stack tight">
      <div className={clsx(styles.modes, owner && styles.across)}>
        {first.map(({ title, help, icon, busy, onClick }, place) => (
          <ModeButton
            key={title}
            kind={place === 0 ? 'primary' : 'plain'}
            {...{ title, help, icon, busy, onClick }}
          />
        ))}
      </div>
      {owner && below}
      <div className={clsx('row', !owner && 'centred')}>
        {second.map(({ title, icon, busy, onClick }) => (
          <Button key={title} kind="quiet" size="small" {...{ icon, busy, onClick }}>
            {title}
          </Button>
        ))}
      </div>
      <Refused problem={solo.problem} />
      {!owner && below}
      {creating && (
        <CreateDialog
          kind="group"
          given={{ ...dealing, role: 'suspect' }}
          onClose={() => setCreating(false)}
        />
      )}
    </div>
  );
}
