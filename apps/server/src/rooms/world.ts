import type { World } from '@hangman/engine';
import { createWorld as worldOver } from '@hangman/solver';
import { isOffensive } from '@hangman/words';
import type { Lists } from '../lists/lists.ts';
import { secureRandom } from '../platform/secrets.ts';
import type { SolverPool } from '../solver/pool.ts';

/** Answers a room's questions from the server's lists and worker threads. */
export const createWorld = (lists: Lists, solver: SolverPool, now: () => number): World =>
  worldOver(solver.over(lists), { now, random: secureRandom, isOffensive });
