import type { ListSummary } from '@hangman/protocol';
import { useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Refused } from '../../ui/Notice.tsx';
import CreateDialog from '../home/CreateDialog.tsx';
import { type Setup, setups, startRoom } from '../settings/setups.ts';

const words = text.playing;
const FRIENDS = 8;

export function PlayWays({ list }: { list: ListSummary }) {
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
      <div className="play-ways">
        <Button
          kind="primary"
          icon="arrow"
          busy={solo.busy}
          onClick={() => solo.run(() => startRoom({ ...setups.solo.get(), ...dealing }))}
        >
          <b>{words.solo.title}</b> <span>{words.solo.help}</span>
        </Button>
        <Button icon="people" onClick={() => setMode('room')}>
          <b>{words.room.title}</b> <span>{words.room.help}</span>
        </Button>
        <Button icon="screen" onClick={() => setMode('class')}>
          <b>{words.class.title}</b> <span>{words.class.help}</span>
        </Button>
      </div>
      <Refused problem={solo.problem} />
      {mode && <CreateDialog mode={mode} preset={presets[mode]} onClose={() => setMode(undefined)} />}
    </>
  );
}
