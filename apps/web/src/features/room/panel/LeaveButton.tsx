import type { ComponentProps } from 'react';
import { text } from '../../../locales/index.ts';
import type { Button } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useRoom } from '../context.ts';

const words = text.room;

/** Gives up the seat, after asking. */
export function LeaveButton(button: ComponentProps<typeof Button>) {
  const { session } = useRoom();
  return (
    <ConfirmButton
      ask={words.leaveAsk}
      help={words.leaveHelp}
      yes={words.leave}
      onConfirm={session.leave}
      {...button}
    />
  );
}
