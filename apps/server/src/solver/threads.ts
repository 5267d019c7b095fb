import type { Refusal } from '@hangman/engine';
import type { ListRefs } from '@hangman/solver';
import { LRUCache } from 'lru-cache';
import type { ListHandle } from '../lists/lists.ts';
import { FairQueue, UNFINISHED, type Urgency } from '../platform/fair-queue.ts';
import type { Caps } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { type Failure, WorkerThread } from '../platform/workers.ts';
import type { Budgets, SentList, SolverJob, Tasks } from './tasks.ts';

/** Each lane has a thread of its own. A bulky list has one apart, as even a step on it is slow. */
export type Lane = 'dealing' | 'judge' | 'suspect' | 'slow' | 'bulky';

interface Request extends Pick<SolverJob, 'name' | 'question'> {
  caller: string;
  urgency: Urgency;
  lists: ListRefs<ListHandle>;
}

type ThinkingCaps = Pick<
  Caps,
  'thinkingQueue' | 'thinkingMilliseconds' | 'thinkingMegabytes' | 'thinkingCacheMegabytes'
>;

/** A thread that is silent for this long beyond a job's budget has hung. */
const HUNG_AFTER = 10_000;
const REFUSAL_KEPT = 60_000;

const refOf = (list: ListHandle | undefined): SentList | undefined =>
  list && { id: list.id, version: list.version };

/** One thread of the solver, and the jobs that wait for it. */
class SolverThread {
  readonly queue: FairQueue;
  private readonly thread: WorkerThread<Tasks>;
  /** The tasks that a version of a list has proved too large for. */
  private readonly refused = new LRUCache<string, Refusal>({ max: 1_000, ttl: REFUSAL_KEPT });
  private jobs = 0;

  constructor(
    script: string,
    caps: ThinkingCaps,
    private readonly lane: Lane,
  ) {
    // Each unfinished job holds its list in memory, so a caller may not have many on bulky ones.
    const full = () => refusal('busy.thinking');
    this.queue = new FairQueue({ longest: caps.thinkingQueue, full, interleaves: lane !== 'bulky' });
    this.thread = new WorkerThread(script, {
      milliseconds: caps.thinkingMilliseconds + HUNG_AFTER,
      heapMegabytes: caps.thinkingMegabytes,
      frugal: lane === 'bulky',
      data: {
        milliseconds: caps.thinkingMilliseconds,
        cacheBytes: caps.thinkingCacheMegabytes[lane] * 2 ** 20,
        collectsGarbage: lane === 'bulky',
      } satisfies Budgets,
      refusalFor: (failure) => this.refusalFor(failure),
    });
  }

  run({ caller, urgency, lists, name, question }: Request): Promise<unknown> {
    const id = ++this.jobs;
    const key = [name, lists.list?.id, lists.list?.version].join(' ');
    return this.queue.run(caller, urgency, async () => {
      const refused = this.refused.get(key);
      if (refused) throw refused;
      return this.step({ id, name, question }, lists).catch((error) => {
        if (error?.code === 'too_large') this.refused.set(key, error);
        throw error;
      });
    });
  }

  close(): Promise<void> {
    this.queue.close(refusal('unavailable.restarting'));
    return this.thread.close();
  }

  /** A list is loaded within the job's turn, so its caller pays for that, and a crowd sends it once. */
  private async step(job: Omit<SolverJob, 'lists'>, handles: Request['lists']): Promise<unknown> {
    const lists = { list: refOf(handles.list), dictionary: refOf(handles.dictionary) };
    for (;;) {
      const progress = await this.thread.run('step', { ...job, lists });
      if (progress.status === 'answered') return progress.answer;
      if (progress.status === 'unfinished') return UNFINISHED;
      if (progress.status === 'overdue') throw this.refusalFor('time');
      for (const role of ['list', 'dictionary'] as const) {
        const ref = lists[role];
        if (ref?.id === progress.list) ref.entries = await handles[role]?.entries();
      }
    }
  }

  /** Only a bulky list is to blame. Any other job may well succeed at its next try. */
  private refusalFor(failure: Failure): Refusal {
    return refusal(this.lane === 'bulky' && failure !== 'crash' ? `too_large.${failure}` : 'busy.thinking');
  }
}

/** The solver's threads, which start on first use. */
export class SolverThreads {
  readonly lanes: Record<Lane, SolverThread>;

  constructor(script: string, caps: ThinkingCaps) {
    const open = (lane: Lane) => new SolverThread(script, caps, lane);
    this.lanes = {
      dealing: open('dealing'),
      judge: open('judge'),
      suspect: open('suspect'),
      slow: open('slow'),
      bulky: open('bulky'),
    };
  }

  async drain(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map(({ queue }) => queue.drain()));
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
