import { setTimeout as sleep } from 'node:timers/promises';
import { seatPair } from '../../../../scripts/harness/client.ts';
import type { ServerProcess } from '../../../../scripts/harness/server.ts';
import { SETTINGS } from './script.ts';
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
  const tally = { acknowledged: 0, resent: 0, caughtBetween: 0, lost: 0, doubled: 0 };
  const seats = await Promise.all(Array.from({ length: rooms }, () => seatPair(server.url, SETTINGS)));
  const witnesses = seats.map((pair) => new Witness(server.url, pair, tally));
  const playing = Promise.all(witnesses.map((witness) => witness.play()));
  for (let kill = 1; kill <= kills; kill++) {
    await Promise.race([playing, awaitLoad(tally, rooms * MOVES_A_ROOM_BETWEEN_KILLS)]);
    await server.kill();
    if (kill === kills) for (const witness of witnesses) witness.stop();
    await server.restart();
  }
  await playing;
  return tally;
}
