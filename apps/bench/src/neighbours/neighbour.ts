import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '@hangman/engine';
import { DatabaseSync } from '@photostructure/sqlite';
import type { Line } from '../kill/line.ts';
import { act, type Caller, nextMove } from './caller.ts';

/** Makes a move, and gives the milliseconds that it was waited for. Nothing, if it only set up the next. */
type Probe = () => Promise<number | undefined>;

const BETWEEN_MOVES = 50;
const COMPUTER_ROOMS = 6;
const DUE_AT = 'SELECT wake_at - game_time + wall_time AS due FROM rooms, hangman WHERE code = ?';

async function timed(line: Line, action: Action): Promise<number> {
  await sleep(BETWEEN_MOVES);
  const began = performance.now();
  await act(line, action);
  return performance.now() - began;
}

async function easyDeal(caller: Caller): Promise<Probe> {
  const line = await caller.open('suspect', { judge: 'file', difficulty: 'easy' });
  return () => timed(line, { type: 'skip' });
}

async function cleverAnswer(caller: Caller): Promise<Probe> {
  const line = await caller.open('suspect', { judge: 'clever', length: 8 });
  return async () => {
    const move = nextMove(line);
    const took = await timed(line, move);
    return move.type === 'guess' ? took : undefined;
  };
}

/** The computer pauses on purpose, so its move is timed from when the database says that it was due. */
async function computerMove(caller: Caller, database: string): Promise<Probe> {
  const line = await caller.open('judge', { swap: false });
  await act(line, { type: 'seatComputer', level: 'hard' });
  // A statement alone does not keep its connection from the garbage collector, which closes it.
  const sqlite = new DatabaseSync(database);
  return async () => {
    const { version, round } = line.view();
    if (round.status !== 'guessing') {
      await act(
        line,
        round.status === 'choosing' ? { type: 'setPhrase', phrase: 'elephant' } : { type: 'next' },
      );
      return undefined;
    }
    const { due } = sqlite.prepare(DUE_AT).get(line.code) as { due: number | null };
    // A move that fell due before this measure began is not its to count.
    const counts = due !== null && due > Date.now();
    while (line.view().version === version) await sleep(2);
    return counts ? Math.max(0, Date.now() - due) : undefined;
  };
}

/** Opens the neighbour's rooms. The result plays in them all for a time, and gives the waits of each kind. */
export async function seatNeighbour(caller: Caller, database: string) {
  const kinds = [
    [await easyDeal(caller)],
    [await cleverAnswer(caller)],
    await Promise.all(Array.from({ length: COMPUTER_ROOMS }, () => computerMove(caller, database))),
  ];
  return (milliseconds: number): Promise<number[][]> => {
    const end = performance.now() + milliseconds;
    async function repeat(probe: Probe): Promise<number[]> {
      const waits: (number | undefined)[] = [];
      while (performance.now() < end) waits.push(await probe());
      return waits.filter((wait) => wait !== undefined);
    }
    return Promise.all(kinds.map(async (probes) => (await Promise.all(probes.map(repeat))).flat()));
  };
}
