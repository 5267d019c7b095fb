import type { View } from '@hangman/engine';
import type { ComponentProps } from 'react';
import { useTask } from '../../../lib/requests.ts';
import { pairing } from '../../../locales/pairing.ts';
import { Button } from '../../../ui/Button.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { playAnyone } from './ask.ts';

/** Leaves a match that is over for another in the same language. */
export function NewPartner({ view, ...look }: { view: View } & ComponentProps<typeof Button>) {
  const task = useTask();
  return (
    <>
      <Button
        icon="people"
        busy={task.busy}
        onClick={() => task.run(() => playAnyone(view.round.language, view.code))}
        {...look}
      >
        {pairing.match.newPartner}
      </Button>
      <Refused problem={task.problem} />
    </>
  );
}
