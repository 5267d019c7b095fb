import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';
import { isChoosing, isGuessing } from '../state/phases.ts';
import { judgeOf } from '../state/seats.ts';
import type { Guessing } from './guessing.ts';
import { turns } from './turns.ts';
import { vote } from './vote.ts';

const WAYS = { turns, vote } satisfies Record<string, Guessing>;

export type GuessingName = keyof typeof WAYS;

/** The one place where settings are read as a way of guessing. */
export function guessingNameOf(settings: Pick<Settings, 'voting'>): GuessingName {
  return settings.voting ? 'vote' : 'turns';
}

export const guessingOf = ({ settings }: Room): Guessing => WAYS[guessingNameOf(settings)];

/** The seats whose phrase, guess or vote the round waits for. */
export function awaited(room: Room): Seat[] {
  if (isGuessing(room)) return guessingOf(room).awaited(room);
  const judge = isChoosing(room) && judgeOf(room);
  return judge ? [judge] : [];
}
