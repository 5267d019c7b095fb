import { accept, plainProblem, Refusal, type Result, unwrap } from '@hangman/engine';
import workerpool from 'workerpool';
import { refusal } from './refusals.ts';

/** What a thread can be asked to do. Arguments and results are plain data. */
type TaskTable = Record<string, (...args: never[]) => unknown>;

/** Why a thread ended in the middle of a task. */
export type Failure = 'time' | 'memory' | 'crash';

interface ThreadOptions {
  /** For one task. */
  milliseconds: number;
  heapMegabytes: number;
  /** Saves 36 MB of the space for new objects, at some cost in speed. */
  frugal: boolean;
  /** The thread's `workerData`. */
  data?: unknown;
  refusalFor(failure: Failure): Refusal;
}

/** Nothing, for a fault that the task threw and the thread survived. */
function failureOf(error: unknown): Failure | undefined {
  if (error instanceof workerpool.Promise.TimeoutError) return 'time';
  if (!(error instanceof workerpool.TerminateError)) return undefined;
  const { cause } = error;
  return cause instanceof Error && 'code' in cause && cause.code === 'ERR_WORKER_OUT_OF_MEMORY'
    ? 'memory'
    : 'crash';
}

/**
 * A thread that starts on first use, and is replaced if it dies or goes past a limit. Give it one task at a time,
 * from a FairQueue, so that its death costs only that task.
 */
export class WorkerThread<Tasks extends TaskTable> {
  private pool?: workerpool.Pool;
  private closed = false;

  /** `script` calls `serveTasks`. */
  constructor(
    private readonly script: string,
    private readonly options: ThreadOptions,
  ) {}

  async run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { milliseconds, heapMegabytes, frugal, data, refusalFor } = this.options;
    this.refuseIfClosed();
    this.pool ??= workerpool.pool(this.script, {
      maxWorkers: 1,
      workerType: 'thread',
      workerThreadOpts: {
        workerData: data,
        resourceLimits: {
          maxOldGenerationSizeMb: heapMegabytes,
          maxYoungGenerationSizeMb: frugal ? 12 : undefined,
        },
      },
    });
    try {
      const answer: Result<never> = await this.pool.exec('run', [name, args]).timeout(milliseconds);
      return unwrap(answer);
    } catch (error) {
      this.refuseIfClosed();
      const failure = failureOf(error);
      if (!failure) throw error;
      await this.stop();
      throw refusalFor(failure);
    }
  }

  /** Ends the thread. The next task starts another. */
  async stop(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await Promise.resolve(pool?.terminate(true)).catch(() => {});
  }

  /** Ends the thread for good. Its task is refused, and so is any later one. */
  close(): Promise<void> {
    this.closed = true;
    return this.stop();
  }

  private refuseIfClosed(): void {
    if (this.closed) throw refusal('unavailable.restarting');
  }
}

/** The other end of a WorkerThread. */
export function serveTasks<Tasks extends TaskTable>(tasks: Tasks): void {
  workerpool.worker({
    async run(name: keyof Tasks, args: never[]): Promise<Result<unknown>> {
      try {
        return accept(await tasks[name]?.(...args));
      } catch (error) {
        // A Refusal loses its class between threads, so it crosses as a result.
        if (error instanceof Refusal) return { ok: false, error: plainProblem(error) };
        throw error;
      }
    },
  });
}
