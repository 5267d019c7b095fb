import type { Settings } from '@hangman/engine';
import { useState } from 'react';
import { news } from '../../../lib/news.ts';
import { prefer } from '../../../lib/preferences.ts';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { running } from '../../../locales/run.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import type { Draft } from '../../setup/draft.ts';
import { SettingsFields } from '../../setup/SettingsFields.tsx';
import { keepSetup, setupOf, withRunDifficulty } from '../../setup/setups.ts';
import { useRoom } from '../context.ts';
import { isSolo } from '../reading.ts';
import { sentences } from '../wording.ts';

const words = text.room;

const DECIDE_RISING = ['lives', 'order', 'difficulty'];

export default function SettingsDialog({ onClose, onSaved }: { onClose(): void; onSaved(): void }) {
  const { live, session } = useRoom();
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const task = useTask();
  const draft: Draft = {
    value: { ...live.settings, ...live.you.nextSettings, ...changes },
    listName: live.listName,
    seated: live.players.filter(({ role, computer }) => role === 'suspect' && !computer).length,
    onChange: (change) => setChanges((before) => ({ ...before, ...change })),
  };
  const solo = isSolo(live);
  const company = live.traits.takesGuests && !solo;
  async function save() {
    const dealsAnew = solo && DECIDE_RISING.some((key) => key in changes);
    const settings = dealsAnew
      ? { ...changes, difficulty: withRunDifficulty(draft.value).difficulty }
      : changes;
    await session.send({ type: 'settings', settings, wait: true });
    if (solo) keepSetup('solo', { ...setupOf('solo'), ...changes });
    if (solo && changes.picture) prefer({ picture: changes.picture });
    if (session.state.get().live?.you.nextSettings) news.set(words.settingsWait);
    onSaved();
  }
  return (
    <Dialog title={solo ? text.create.solo.title : words.settingsTitle} onClose={onClose}>
      <Form onSubmit={() => task.run(save)}>
        <p className="soft">{sentences(words.settingsHelp, live.run && running.restarts)}</p>
        <SettingsFields
          {...draft}
          judges={live.traits.sharedScreen ? undefined : company ? 'all' : 'computer'}
          seats={company}
          company={company}
          solo={solo}
        />
        <DialogFoot>
          <Refused problem={task.problem} />
          <Button type="submit" kind="primary" busy={task.busy}>
            {words.save}
          </Button>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}
