import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Entry } from '@hangman/engine';
import {
  type ListRef,
  type ListRefs,
  type Question,
  Solver,
  type TaskName,
  type Work,
} from '@hangman/solver';
import { type Packed, unpack } from '../lists/packing.ts';
import { secureRandom } from '../platform/secrets.ts';

/** The entries come along only after the thread has said that it lacks them. */
export interface SentList extends ListRef {
  entries?: string | Packed;
}

export interface SolverJob {
  id: number;
  name: TaskName;
  lists: ListRefs<SentList>;
  question: Question<TaskName>;
}

export type Progress =
  | { status: 'answered'; answer: unknown }
  | { status: 'unfinished' }
  | { status: 'overdue' }
  | { status: 'lacking'; list: string };

export interface Budgets {
  /** For all the steps of one job. */
  milliseconds: number;
  cacheBytes: number;
  /** Whether to give back at once what a long job leaves behind, at the price of a pause. */
  collectsGarbage: boolean;
}

const STEP_MILLISECONDS = 8;
const LONG_JOB = 300;

/** Left alone, an idle thread keeps its garbage, which after a bulky list is as large as the list's index. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}

class MissingList extends Error {
  constructor(readonly list: string) {
    super();
  }
}

async function fetchList({ id, entries }: SentList): Promise<Entry[]> {
  if (entries === undefined) throw new MissingList(id);
  return typeof entries === 'string' ? JSON.parse(entries) : unpack(entries);
}

/** What a solver thread does. A job that it has not heard of is begun, so one outlives the death of its thread. */
export function createTasks({ milliseconds, cacheBytes, collectsGarbage }: Budgets) {
  const solver = new Solver({ fetchList, random: secureRandom, mostBytes: cacheBytes });
  const unfinished = new Map<number, { work: Work<unknown>; spent: number }>();

  return {
    async step({ id, name, lists, question }: SolverJob): Promise<Progress> {
      let job = unfinished.get(id);
      unfinished.delete(id);
      try {
        job ??= { work: await solver.begin(name, lists, question), spent: 0 };
      } catch (error) {
        if (error instanceof MissingList) return { status: 'lacking', list: error.list };
        throw error;
      }
      const began = performance.now();
      do {
        const { done, value } = job.work.next();
        if (done && collectsGarbage && job.spent > LONG_JOB) setImmediate(collectGarbage);
        if (done) return { status: 'answered', answer: value };
      } while (performance.now() - began < STEP_MILLISECONDS);
      job.spent += performance.now() - began;
      if (job.spent > milliseconds) {
        job.work.return(undefined);
        return { status: 'overdue' };
      }
      unfinished.set(id, job);
      return { status: 'unfinished' };
    },
  };
}

export type Tasks = ReturnType<typeof createTasks>;
