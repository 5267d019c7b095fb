import type { Room } from '../stored/room.ts';
import { guessingOf } from './guessing/ways.ts';
import { settleHost, settleInviting } from './hosting.ts';
import { settleStandings } from './match.ts';
import { settlePairing } from './pairing.ts';
import { settleRun } from './run.ts';
import { isGuessing } from './state/phases.ts';
import type { World } from './state/world.ts';
import { setTimers } from './timers.ts';
import { settleVisitors } from './visitors.ts';

/** Draws the consequences of any change: who hosts, who is to guess, a match or run that has ended, the timers. */
export async function settle(room: Room, world: World): Promise<Room> {
  const hosted = settleHost(settleInviting(settleVisitors(await settlePairing(room, world)), world.now()));
  const played = isGuessing(hosted) ? await guessingOf(hosted).settle(hosted, world) : hosted;
  return setTimers(settleRun(settleStandings(played)), world);
}
