import { timeDiskSync } from '../disk.ts';
import { playAtRate, playFlatOut, seatPairs, warmUp } from '../load.ts';
import { figure, interleave, type Plan, ratioTarget, type Scenario } from '../scenario.ts';
import {
  BARE,
  BOARDGAME,
  COLYSEUS,
  FLOOR,
  HANGMAN,
  HANGMAN_CHANGES,
  ONE_NODE,
  type System,
  TWO_NODES,
} from '../systems.ts';

async function compare(systems: System[], { runs, length }: Plan, warm: number, seconds: number) {
  const of = await interleave(systems, runs, async (running) => {
    const pairs = await seatPairs(running, 500, 2);
    await warmUp(pairs, warm);
    await playAtRate(running, pairs, 1_000, length);
    const steady = await playAtRate(running, pairs, 1_000, seconds * length);
    return { ...steady, most: await playFlatOut(pairs, 3 * length), sync: timeDiskSync() };
  });
  const rows = systems.map((system) => {
    const { cpu, p50, p99, bytes, most } = of(system);
    return [system.name, figure(cpu), figure(p50, 2), figure(p99, 1), figure(bytes), figure(most)];
  });
  const head = ['', 'CPU a guess, µs', 'p50, ms', 'p99, ms', 'Bytes a guess', 'Most guesses a second'];
  return { of, table: [head, ...rows] };
}

function limitTarget(name: string, value: number, limit: number, unit: 'µs' | 'ms') {
  const written = (each: number) => `${figure(each, unit === 'ms' ? 2 : 0)} ${unit}`;
  return { name, measured: written(value), limit: written(limit), met: value < limit };
}

function shareTarget(name: string, share: number, least: number) {
  return { name, measured: `${figure(share, 2)}×`, limit: `at least ${least}×`, met: share >= least };
}

export const durable: Scenario = async (plan) => {
  const { of, table } = await compare([FLOOR, HANGMAN_CHANGES, HANGMAN, BARE, ONE_NODE], plan, 24, 6);
  const [floor, changes, whole, bare] = [of(FLOOR), of(HANGMAN_CHANGES), of(HANGMAN), of(BARE)];
  return {
    title: `The cost of storing each move (a disk sync takes ${figure(whole.sync, 2)} ms)`,
    table,
    targets: [
      ratioTarget('CPU a guess with changes, against the durable floor', changes.cpu / floor.cpu, 1.2),
      ratioTarget('CPU a guess with whole views, against the durable floor', whole.cpu / floor.cpu, 1.35),
      shareTarget('Most guesses with changes, against bare Socket.IO', changes.most / bare.most, 0.7),
      shareTarget('Most guesses with whole views, against bare Socket.IO', whole.most / bare.most, 0.7),
      shareTarget('Most guesses on PostgreSQL, against SQLite', of(ONE_NODE).most / whole.most, 0.7),
    ],
  };
};

export const peers: Scenario = async (plan) => {
  const { of, table } = await compare([HANGMAN, HANGMAN_CHANGES, BARE, COLYSEUS, BOARDGAME], plan, 24, 8);
  const [ours, bare, boardgame] = [of(HANGMAN), of(BARE), of(BOARDGAME)];
  return {
    title: `500 rooms, 1,000 guesses a second (a disk sync takes ${figure(ours.sync, 2)} ms)`,
    table,
    targets: [
      limitTarget('CPU a guess, below boardgame.io', ours.cpu, boardgame.cpu, 'µs'),
      limitTarget(
        'p50, within 2 ms and a disk sync of bare Socket.IO',
        ours.p50,
        bare.p50 + 2 + ours.sync,
        'ms',
      ),
      limitTarget('p99, below boardgame.io', ours.p99, boardgame.p99, 'ms'),
    ],
  };
};

export const postgres: Scenario = async (plan) => {
  const { table } = await compare([ONE_NODE, TWO_NODES], plan, 6, 5);
  return { title: 'The same on PostgreSQL, without the CPU of the database', table, targets: [] };
};
