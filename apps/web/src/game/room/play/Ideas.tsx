import { useState } from 'react';
import { useTask } from '../../../lib/requests.ts';
import { pairing } from '../../../locales/pairing.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { useRoom } from '../context.ts';
import { Choices } from './Choices.tsx';

/** Offers a judge five phrases. The one that is picked goes into the form, where a clue can join it. */
export function Ideas({ onPick }: { onPick(phrase: string): void }) {
  const { session } = useRoom();
  const [open, setOpen] = useState(false);
  const task = useTask();
  const ask = () => task.run(() => session.send({ type: 'ideas' }));
  return (
    <>
      <Button
        kind="quiet"
        size="small"
        icon="bulb"
        busy={task.busy}
        onClick={() => ask().then(() => setOpen(true))}
      >
        {pairing.ideas}
      </Button>
      {open && (
        <Dialog title={pairing.ideas} onClose={() => setOpen(false)}>
          <Choices onPick={onPick} />
          <Refused problem={task.problem} />
          <Button kind="quiet" icon="undo" busy={task.busy} onClick={ask}>
            {pairing.moreIdeas}
          </Button>
        </Dialog>
      )}
    </>
  );
}
