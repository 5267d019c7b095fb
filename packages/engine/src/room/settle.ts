import type { Room } from '../stored/room.ts';
import { guessingOf } from './guessing/ways.ts';
import { settleStandings } from './match.ts';
import { modeOf } from './modes/modes.ts';
import { isGuessing } from './state/phases.ts';
import { CREATOR, isGone, seatOf } from './state/seats.ts';
import type { World } from './state/world.ts';
import { settleTeams } from './teams.ts';
import { setTimers } from './timers.ts';

function settleHost(room: Room): Room {
  const first = room.seats.find((seat) => seat.presence === 'here' && !seat.hasLeft && !seat.computer);
  const current = seatOf(room, room.host);
  const passes = first?.id === CREATOR || (isGone(current) && modeOf(room).hostPassesOn);
  const host = (passes ? first : undefined)?.id ?? current?.id ?? CREATOR;
  return host === room.host ? room : { ...room, host };
}

/** Draws the consequences of any change: who hosts, who is to guess, a match that has ended, the timers. */
export async function settle(room: Room, world: World): Promise<Room> {
  const hosted = settleTeams(settleHost(room));
  const played = isGuessing(hosted) ? await guessingOf(hosted).settle(hosted, world) : hosted;
  return setTimers(settleStandings(played), world);
}
