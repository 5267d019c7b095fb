import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@hangman/engine';
import { several } from './clients/table.ts';
import { GUESSES_A_ROUND, Pair } from './pair.ts';
import { percentile } from './statistics.ts';
import type { Running } from './systems.ts';

const LONGEST_CATCH_UP = 5_000;

const sockets = new Set<Socket>();
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

/** Starts to count the bytes that cross the open connections, both ways. */
function countBytes(): () => number {
  const counted = [...sockets];
  const total = () => counted.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
  const before = total();
  return () => total() - before;
}

export function seatPairs(running: Running, rooms: number, spectators: number): Promise<Pair[]> {
  return several(rooms, async () => {
    const pair = new Pair(await running.open(spectators));
    await pair.idle();
    return pair;
  });
}

/** Plays some guesses in each room, and a few more in some, so that their rounds do not end together. */
export async function warmUp(pairs: Pair[], guesses: number): Promise<void> {
  await several(pairs.length, async (index) => {
    for (let left = guesses + (index % GUESSES_A_ROUND); left > 0; left--) await pairs[index]?.guess();
  });
  await settle(pairs);
}

/** A server that skipped or muddled a view has no figure. */
async function settle(pairs: Pair[]): Promise<void> {
  await Promise.all(pairs.map((pair) => pair.idle()));
  const deadline = performance.now() + LONGEST_CATCH_UP;
  while (!pairs.every((pair) => pair.isInStep())) {
    if (performance.now() > deadline) throw new Error('A viewer was left with the wrong board.');
    await sleep(50);
  }
}

/** Guesses arrive at random, whether or not the server keeps up, and each is timed from its arrival. */
export async function playAtRate(running: Running, pairs: Pair[], rate: number, seconds: number) {
  const random = seededRandom('arrivals');
  const delays: Promise<number>[] = [];
  const before = await running.read();
  const bytes = countBytes();
  let due = performance.now();
  while (delays.length < rate * seconds) {
    due -= (Math.log(1 - random()) * 1000) / rate;
    while (performance.now() < due) await sleep(due - performance.now());
    const began = performance.now();
    const pair = pairs[delays.length % pairs.length] as Pair;
    delays.push(pair.guess().then((seen) => seen - began));
  }
  const times = await Promise.all(delays);
  await Promise.all(pairs.map((pair) => pair.idle()));
  const cpu = ((await running.read()).cpu - before.cpu) / times.length;
  await settle(pairs);
  return { cpu, p50: percentile(times, 50), p99: percentile(times, 99), bytes: bytes() / times.length };
}

/** The guesses a second when every room guesses again as soon as it may. */
export async function playFlatOut(pairs: Pair[], seconds: number): Promise<number> {
  const began = performance.now();
  let guesses = 0;
  await Promise.all(
    pairs.map(async (pair) => {
      for (; performance.now() - began < seconds * 1000; guesses++) await pair.guess();
    }),
  );
  const rate = (guesses * 1000) / (performance.now() - began);
  await settle(pairs);
  return rate;
}
