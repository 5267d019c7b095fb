import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../../../scripts/harness/server.ts';
import { layTables } from './tables.ts';
import { type Tally, Witness } from './witness.ts';

const MOVES_A_ROOM_BETWEEN_KILLS = 3;
const LONGEST_FURTHER_WAIT = 300;
const PATIENCE = 60_000;

async function awaitLoad(tally: Tally, moves: number): Promise<void> {
  const wanted = tally.acknowledged + moves;
  const deadline = Date.now() + PATIENCE;
  while (tally.acknowledged < wanted) {
    if (Date.now() > deadline) throw new Error('The server stopped acknowledging moves.');
    await sleep(20);
  }
  await sleep(Math.random() * LONGEST_FURTHER_WAIT);
}

/** Kills a server again and again while its rooms play. It must run without rate limits. */
export async function killUnderLoad(server: ServerProcess, kills: number, rooms: number): Promise<Tally> {
  const tally = {
    acknowledged: 0,
    resent: 0,
    caughtBetween: 0,
    lost: 0,
    doubled: 0,
    reported: 0,
    misreported: 0,
  };
  const tables = await layTables(server.url, rooms);
  let restarted = Promise.resolve();
  const witnesses = tables.map((table) => new Witness(server.url, table, tally, () => restarted));
  const playing = Promise.all(witnesses.map((witness) => witness.play()));
  for (let kill = 1; kill <= kills; kill++) {
    await Promise.race([playing, awaitLoad(tally, rooms * MOVES_A_ROOM_BETWEEN_KILLS)]);
    restarted = server.kill().then(() => {
      if (kill === kills) for (const witness of witnesses) witness.stop();
      return server.restart();
    });
    await restarted;
  }
  await playing;
  return tally;
}
