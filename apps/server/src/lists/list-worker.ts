import type { Caps } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { WorkerThread } from '../platform/workers.ts';
import type { Tasks } from './tasks.ts';

/** An idle thread is let go, and with it the memory that a large list took. */
const IDLE_FOR = 30_000;

/** Does all the work on own lists' entries, one job at a time, in a thread that no game waits for. */
export class ListWorker {
  private readonly thread: WorkerThread<Tasks>;
  private line: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private idle?: NodeJS.Timeout;

  constructor(
    script: string,
    private readonly caps: Pick<Caps, 'listQueue' | 'listMilliseconds' | 'listMegabytes'>,
  ) {
    this.thread = new WorkerThread(script, {
      milliseconds: caps.listMilliseconds,
      heapMegabytes: caps.listMegabytes,
      exceeded: (limit) => refusal(`too_large.${limit}`),
    });
  }

  /** A job loads a list only when its turn comes, so the queue holds none, and one node's edits never collide. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    if (this.queued >= this.caps.listQueue) return Promise.reject(refusal('busy.lists'));
    clearTimeout(this.idle);
    this.queued++;
    const result = this.line.then(job);
    const done = () => {
      if (--this.queued === 0) this.idle = setTimeout(() => this.stop(), IDLE_FOR).unref();
    };
    this.line = result.then(done, done);
    return result;
  }

  /** For a job whose turn it is. */
  run: WorkerThread<Tasks>['run'] = (name, ...args) => this.thread.run(name, ...args);

  stop(): Promise<void> {
    return this.thread.stop();
  }
}
