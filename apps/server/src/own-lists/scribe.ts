import { type Result, unwrap } from '@hangman/engine';
import workerpool from 'workerpool';
import type { Caps } from '../limits.ts';
import { refusal } from '../refusals.ts';
import type { Tasks } from './tasks.ts';

/** An idle thread is let go, and with it the memory that a large list took. */
const IDLE_FOR = 30_000;

function explain(error: unknown): unknown {
  if (error instanceof workerpool.Promise.TimeoutError) return refusal('too_large.time');
  const cause = error instanceof Error && error.cause;
  if (cause instanceof Error && 'code' in cause && cause.code === 'ERR_WORKER_OUT_OF_MEMORY')
    return refusal('too_large.memory');
  return error;
}

/** Does all the work on own lists' entries, one job at a time, in a thread that no game waits for. */
export class Scribe {
  private pool?: workerpool.Pool;
  private line: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private idle?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly caps: Pick<Caps, 'listQueue' | 'listMilliseconds' | 'listMegabytes'>,
  ) {}

  /** A job loads a list only when its turn comes, so the queue holds none, and one node's edits never collide. */
  inTurn<T>(job: () => Promise<T>): Promise<T> {
    if (this.queued >= this.caps.listQueue) return Promise.reject(refusal('busy.lists'));
    clearTimeout(this.idle);
    this.queued++;
    const result = this.line.then(job);
    const done = () => {
      if (--this.queued === 0) this.idle = setTimeout(() => this.rest(), IDLE_FOR).unref();
    };
    this.line = result.then(done, done);
    return result;
  }

  /** For a job whose turn it is. A thread that runs out of time or memory is replaced. */
  async run<Name extends keyof Tasks>(
    name: Name,
    asked: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.pool ??= workerpool.pool(this.script, {
      maxWorkers: 1,
      workerType: 'thread',
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: this.caps.listMegabytes } },
    });
    try {
      const answer: Result<never> = await this.pool
        .exec('work', [name, asked])
        .timeout(this.caps.listMilliseconds);
      return unwrap(answer);
    } catch (error) {
      throw explain(error);
    }
  }

  /** Ends the thread. The next job starts another. */
  async rest(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await Promise.resolve(pool?.terminate(true)).catch(() => {});
  }
}
