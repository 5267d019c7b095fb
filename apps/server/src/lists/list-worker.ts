import { FairQueue } from '../platform/fair-queue.ts';
import type { Caps } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { WorkerThread } from '../platform/workers.ts';
import type { Tasks } from './tasks.ts';

/** An idle thread is let go, and with it its memory: at once after a long job, which took a lot. */
const IDLE_FOR = 30_000;
const LONG_JOB = 1_000;

/** Does all the work on own lists' entries, one job at a time, in a thread that no game waits for. */
export class ListWorker {
  private readonly thread: WorkerThread<Tasks>;
  private readonly queue: FairQueue;
  private idle?: NodeJS.Timeout;

  constructor(script: string, caps: Pick<Caps, 'listQueue' | 'listMilliseconds' | 'listMegabytes'>) {
    this.queue = new FairQueue({
      longest: caps.listQueue,
      full: () => refusal('busy.lists'),
      interleaves: false,
    });
    this.thread = new WorkerThread(script, {
      milliseconds: caps.listMilliseconds,
      heapMegabytes: caps.listMegabytes,
      frugal: true,
      refusalFor: (failure) => refusal(failure === 'crash' ? 'busy.lists' : `too_large.${failure}`),
    });
  }

  /** A job loads a list only when its turn comes, so the queue holds none, and one node's edits never collide. */
  inTurn<T>(caller: string, job: () => Promise<T>): Promise<T> {
    return this.queue.run(caller, 'background', async () => {
      clearTimeout(this.idle);
      const began = performance.now();
      try {
        return await job();
      } finally {
        // A job that is waiting clears the timer, and so keeps the thread.
        const kept = performance.now() - began > LONG_JOB ? 0 : IDLE_FOR;
        this.idle = setTimeout(() => this.thread.stop(), kept).unref();
      }
    });
  }

  /** For a job whose turn it is. */
  run: WorkerThread<Tasks>['run'] = (name, ...args) => this.thread.run(name, ...args);

  drain(): Promise<void> {
    return this.queue.drain();
  }

  close(): Promise<void> {
    this.queue.close(refusal('unavailable.restarting'));
    return this.thread.close();
  }
}
