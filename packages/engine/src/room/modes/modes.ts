import { judgingOf } from '../../round/judging.ts';
import type { Room } from '../../stored/room.ts';
import { homework, oneScreen, puzzle } from './alone.ts';
import { classroom, tutorial } from './class.ts';
import { duel, party, solo } from './friends.ts';
import type { Mode } from './mode.ts';
import { paired } from './paired.ts';

/** The one place where a room, or the plan for one, is read as a mode. */
export function modeOf(room: Pick<Room, 'settings' | 'puzzle' | 'assignment' | 'pairing'>): Mode {
  const { settings } = room;
  if (room.puzzle) return puzzle;
  if (room.assignment) return homework;
  if (room.pairing) return paired;
  if (settings.oneScreen) return oneScreen;
  if (settings.classroom) return settings.suspects > 1 ? classroom : tutorial;
  if (settings.suspects > 1) return party;
  // Nobody waits in a lobby to play alone.
  return judgingOf(settings).hasSeat || settings.lobby ? duel : solo;
}

export const isLesson = (room: Pick<Room, 'settings'>) => modeOf(room).isLesson(room.settings);

export const takesWatchers = (room: Room) => modeOf(room).takesWatchers(room);

export const isUnhurried = (room: Room) => modeOf(room).isUnhurried(room);
