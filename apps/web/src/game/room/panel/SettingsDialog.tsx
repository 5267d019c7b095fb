import type { Settings } from '@hangman/engine';
import { useState } from 'react';
import { useTask } from '../../../lib/requests.ts';
import { isOnDevice } from '../../../lib/seats.ts';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import type { Draft } from '../../setup/draft.ts';
import { SettingsFields } from '../../setup/SettingsFields.tsx';
import { useRoom } from '../context.ts';

const words = text.room;

export default function SettingsDialog({ onClose, onSaved }: { onClose(): void; onSaved(): void }) {
  const { live, session } = useRoom();
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const task = useTask();
  const draft: Draft = {
    value: { ...live.settings, ...changes },
    listName: live.listName,
    seated: live.players.filter(({ role, computer }) => role === 'suspect' && !computer).length,
    onChange: (change) => setChanges({ ...changes, ...change }),
  };
  const company = live.traits.takesGuests && !isOnDevice(live.code);
  const save = () => session.send({ type: 'settings', settings: changes }).then(onSaved);
  return (
    <Dialog title={words.settingsTitle} onClose={onClose}>
      <Form onSubmit={() => task.run(save)}>
        <p className="soft">{words.settingsHelp}</p>
        <SettingsFields
          {...draft}
          judges={live.traits.sharedScreen ? undefined : company ? 'all' : 'computer'}
          seats={company}
          company={company}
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
