import type { View } from '@hangman/engine';
import { savedLessons } from '../../lib/saved-reports.ts';
import { seatIn } from '../../lib/seats.ts';

/** The viewer hosts a class or a race, and it has begun. */
export const hasReport = ({ you, lesson, round }: View) =>
  Boolean(you.host && lesson) && (round.number > 1 || round.status !== 'choosing');

/** Puts a room's report on the teacher's page, where it outlives the room. */
export function keepLesson({ code }: View) {
  const key = seatIn(code)?.token;
  if (!key || savedLessons.find(code)?.key === key) return;
  savedLessons.keep({ id: code, key });
}
