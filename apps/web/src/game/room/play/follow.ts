import { hasEnded } from '@hangman/client';
import { useEffect, useState } from 'react';
import { isBehind, isVeiled, useRoom } from '../context.ts';

const RESULT_MS = 6000;

/** Takes a screen without a seat, or one that is on a stranger's clock, on to the room's next round, once there has been time to read the result. */
export function useFollowing() {
  const room = useRoom();
  const { view, live, session } = room;
  const follows = live.you.id === undefined || live.traits.paired;
  const resultOf = follows && hasEnded(view) && !isVeiled(room) ? view.round.number : undefined;
  const [read, setRead] = useState<number>();
  useEffect(() => {
    if (resultOf === undefined) return;
    const timer = setTimeout(setRead, RESULT_MS, resultOf);
    return () => clearTimeout(timer);
  }, [resultOf]);

  const due = resultOf !== undefined && read === resultOf && isBehind(room);
  useEffect(() => {
    if (!due) return;
    // Moving on would close the review under its reader.
    const timer = setInterval(() => document.querySelector('dialog[open]') || session.moveOn(), 250);
    return () => clearInterval(timer);
  }, [due, session]);
}
