import type { Room } from '../../stored/room.ts';
import { isGuessing } from '../state/phases.ts';

function isSameBut<T extends object>(before: T | undefined, after: T, ...skipped: (keyof T)[]): boolean {
  if (before === after) return true;
  const keys = Object.keys({ ...before, ...after }) as (keyof T)[];
  return keys.every((key) => skipped.includes(key) || before?.[key] === after[key]);
}

/**
 * The racers who moved between two states of a room, if nothing else happened: everyone else has the board that
 * they had, and may do what they could. It spares a server from building a hundred views to find that out.
 */
export function onlyMovers(before: Room, after: Room): number[] | undefined {
  if (!isGuessing(before) || !isGuessing(after)) return undefined;
  const [was, now] = [before.round.boards, after.round.boards];
  // The first move of all fixes the phrase and the teams.
  if (!was || !now) return undefined;
  const nothingElse =
    isSameBut(before, after, 'version', 'seats', 'round') &&
    isSameBut(before.round, after.round, 'boards', 'solvers', 'contributions') &&
    before.seats.length === after.seats.length &&
    after.seats.every((seat, index) => isSameBut(before.seats[index], seat, 'recent', 'points'));
  return nothingElse ? after.seats.map(({ id }) => id).filter((id) => was[id] !== now[id]) : undefined;
}
