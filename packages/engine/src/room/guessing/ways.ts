import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';
import { isChoosing, isGuessing, isOver } from '../state/phases.ts';
import { judgeOf } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';
import { race } from './race.ts';
import { turns } from './turns.ts';
import { vote } from './vote.ts';

const WAYS = { turns, vote, race } satisfies Record<string, Guessing>;

export type GuessingName = keyof typeof WAYS;

/** The one place where settings are read as a way of guessing. */
export function guessingNameOf(settings: Pick<Settings, 'voting' | 'race'>): GuessingName {
  if (settings.race) return 'race';
  return settings.voting ? 'vote' : 'turns';
}

/** A round that is over stays what it was, whatever is set for the next. */
export function guessingNameIn(room: Room): GuessingName {
  return guessingNameOf(
    isOver(room) ? { ...room.settings, race: room.round.boards !== undefined } : room.settings,
  );
}

export const guessingOf = (room: Room): Guessing => WAYS[guessingNameIn(room)];

/** The seats whose phrase, guess or vote the round waits for. */
export function awaited(room: Room): Seat[] {
  if (isGuessing(room)) return guessingOf(room).awaited(room);
  const judge = isChoosing(room) && judgeOf(room);
  return judge ? [judge] : [];
}
