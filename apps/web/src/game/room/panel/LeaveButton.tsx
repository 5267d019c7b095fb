import type { ComponentProps } from 'react';
import { text } from '../../../locales/index.ts';
import type { Button } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useRoom } from '../context.ts';
import { wouldBeLockedOut } from '../reading.ts';
import { useStreakWarning } from './giving-up.ts';

const words = text.room;

/** Gives up the seat, after asking. */
export function LeaveButton(button: ComponentProps<typeof Button>) {
  const { live, session } = useRoom();
  const warning = useStreakWarning();
  return (
    <ConfirmButton
      ask={words.leaveAsk}
      help={warning ?? (wouldBeLockedOut(live) ? words.leaveLocked : words.leaveHelp)}
      yes={words.leave}
      onConfirm={session.leave}
      {...button}
    />
  );
}
