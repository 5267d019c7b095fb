import type { ListSummary } from '@hangman/protocol';
import { clsx } from 'clsx';
import { type ComponentProps, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Refused } from '../../ui/Notice.tsx';
import CreateDialog from '../home/CreateDialog.tsx';
import { type Setup, setups, startRoom } from '../settings/setups.ts';
import styles from './PlayModes.module.css';

const words = text.playing;
const FRIENDS = 8;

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

/** With `across`, the buttons stand side by side where there is room. */
export function PlayModes({ list, across }: { list: ListSummary; across?: boolean }) {
  const [mode, setMode] = useState<'room' | 'class'>();
  const solo = useTask();
  // What was remembered for another list may leave nothing to deal from this one.
  const dealing: Partial<Setup> = {
    list: list.id,
    judge: 'file',
    length: 'any',
    language: null,
    difficulty: 'any',
  };
  const presets: Record<'room' | 'class', Partial<Setup>> = {
    room: { ...dealing, role: 'suspect', suspects: FRIENDS },
    class: { ...dealing, role: 'spectator' },
  };
  return (
    <>
      <div className={clsx(styles.modes, across && styles.across)}>
        <ModeButton
          {...words.solo}
          kind="primary"
          icon="arrow"
          busy={solo.busy}
          onClick={() => solo.run(() => startRoom({ ...setups.solo.get(), ...dealing }))}
        />
        <ModeButton {...words.room} icon="people" onClick={() => setMode('room')} />
        <ModeButton {...words.class} icon="screen" onClick={() => setMode('class')} />
      </div>
      <Refused problem={solo.problem} />
      {mode && <CreateDialog mode={mode} preset={presets[mode]} onClose={() => setMode(undefined)} />}
    </>
  );
}
