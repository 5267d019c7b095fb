import { isDeepStrictEqual } from 'node:util';
import type { RoundView, View } from '@hangman/engine';

// Whatever is not named here goes at once, so a new field is never late by oversight.
const ROOM_NEWS = new Set<keyof View>(['version', 'players', 'teams', 'round']);
const ROUND_NEWS = new Set<keyof RoundView>(['votes', 'awaited', 'timeLeft', 'dealIn']);

function differsBeyond<Part extends object>(news: Set<keyof Part>, before: Part, after: Part): boolean {
  for (const key in after) {
    if (before[key] !== after[key] && !news.has(key) && !isDeepStrictEqual(before[key], after[key]))
      return true;
  }
  for (const key in before) if (!(key in after) && !news.has(key)) return true;
  return false;
}

const isAwaited = ({ you, round }: View) => you.id !== undefined && round.awaited.includes(you.id);
const isTimed = ({ round }: View) => round.timeLeft !== undefined;

/** False where the difference merely informs: tallies, who else is awaited, progress, scores and presence. */
export function isUrgent(before: View, after: View): boolean {
  return (
    differsBeyond(ROUND_NEWS, before.round, after.round) ||
    differsBeyond(ROOM_NEWS, before, after) ||
    isAwaited(before) !== isAwaited(after) ||
    isTimed(before) !== isTimed(after) ||
    (after.guessing === 'turns' && !isDeepStrictEqual(before.round.awaited, after.round.awaited))
  );
}
