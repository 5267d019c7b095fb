import type { Room } from '../../stored/room.ts';
import { homework, oneScreen, puzzle } from './alone.ts';
import { classroom } from './class.ts';
import { duel, party, solo } from './friends.ts';
import type { Mode } from './mode.ts';

const MODES = { puzzle, homework, oneScreen, class: classroom, party, duel, solo } satisfies Record<
  string,
  Mode
>;

export type ModeName = keyof typeof MODES;

/** The one place where settings are read as a mode. */
export function modeNameOf({
  settings,
  puzzle,
  assignment,
}: Pick<Room, 'settings' | 'puzzle' | 'assignment'>): ModeName {
  if (puzzle) return 'puzzle';
  if (assignment) return 'homework';
  if (settings.oneScreen) return 'oneScreen';
  if (settings.classroom) return 'class';
  if (settings.suspects > 1) return 'party';
  // Nobody waits in a lobby to play alone.
  return settings.judge === 'human' || settings.lobby ? 'duel' : 'solo';
}

export const modeOf = (room: Room): Mode => MODES[modeNameOf(room)];

export const takesWatchers = (room: Room) => modeOf(room).takesWatchers(room);

export const isUnhurried = (room: Room) => modeOf(room).isUnhurried(room);
