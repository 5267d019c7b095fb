import type { View } from '@hangman/engine';
import type { ComponentProps } from 'react';
import { carrying } from '../../../lib/seats.ts';
import { friends } from '../../../locales/friends.ts';
import { text } from '../../../locales/index.ts';
import type { Button } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useRoom } from '../context.ts';
import { wouldBeLockedOut } from '../reading.ts';
import { useStreakWarning } from './giving-up.ts';

const words = text.room;

/** Why leaving may cost more than it seems to, if it may. */
export function catchOfLeaving(view: View): string | undefined {
  if (wouldBeLockedOut(view)) return words.leaveLocked;
  // Whoever plays a move a day may only mean to stop for today.
  const goesSlowly = carrying.get().secret || view.players.some(({ connected }) => !connected);
  return view.unhurried && goesSlowly ? friends.leaveDuel : undefined;
}

/** Gives up the seat, after asking. */
export function LeaveButton(button: ComponentProps<typeof Button>) {
  const { live, session } = useRoom();
  const warning = useStreakWarning();
  return (
    <ConfirmButton
      ask={words.leaveAsk}
      help={warning ?? catchOfLeaving(live) ?? words.leaveHelp}
      yes={words.leave}
      onConfirm={session.leave}
      {...button}
    />
  );
}
