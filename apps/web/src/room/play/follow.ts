import type { View } from '@hangman/engine';
import { useEffect, useState } from 'react';
import { isBehind, isVeiled, useRoom } from '../context.ts';
import { hasEnded } from '../reading.ts';

const RESULT_MS = 6000;
const SCOREBOARD_MS = 12_000;

/** Starting the next round is for someone else. */
export const isFollower = ({ you, settings }: View) =>
  !you.host && (you.role === 'spectator' || settings.suspects > 1);

/** Takes a follower on to the room's next round, once there has been time to read the result. */
export function useFollowing() {
  const room = useRoom();
  const { view, live, session } = room;
  const resultOf = isFollower(live) && hasEnded(view) && !isVeiled(room) ? view.round.number : undefined;
  const readingMs = view.match?.over ? SCOREBOARD_MS : RESULT_MS;
  const [read, setRead] = useState<number>();
  useEffect(() => {
    if (resultOf === undefined) return;
    const timer = setTimeout(setRead, readingMs, resultOf);
    return () => clearTimeout(timer);
  }, [resultOf, readingMs]);

  const due = resultOf !== undefined && read === resultOf && isBehind(room);
  useEffect(() => {
    if (!due) return;
    // Moving on would close the review under its reader.
    const timer = setInterval(() => document.querySelector('dialog[open]') || session.moveOn(), 250);
    return () => clearInterval(timer);
  }, [due, session]);
}
