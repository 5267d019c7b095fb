import { accept, plainProblem, Refusal, type Result, unwrap } from '@hangman/engine';
import workerpool from 'workerpool';

/** What a thread can be asked to do. Arguments and results are plain data. */
type TaskTable = Record<string, (...args: never[]) => unknown>;

interface ThreadLimits {
  /** For one task. */
  milliseconds: number;
  heapMegabytes?: number;
  /** The refusal for a task that went past a limit. */
  exceeded(limit: 'time' | 'memory'): Refusal;
}

function isOutOfMemory(error: unknown): boolean {
  const cause = error instanceof Error && error.cause;
  return cause instanceof Error && 'code' in cause && cause.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/** Runs tasks in order in one thread, which starts on first use and is replaced if it goes past a limit. */
export class WorkerThread<Tasks extends TaskTable> {
  private pool?: workerpool.Pool;

  /** `script` calls `serveTasks`. */
  constructor(
    private readonly script: string,
    private readonly limits: ThreadLimits,
  ) {}

  /** How many tasks have not begun. */
  get waiting(): number {
    return this.pool?.stats().pendingTasks ?? 0;
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { milliseconds, heapMegabytes, exceeded } = this.limits;
    this.pool ??= workerpool.pool(this.script, {
      maxWorkers: 1,
      workerType: 'thread',
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: heapMegabytes } },
    });
    try {
      const answer: Result<never> = await this.pool.exec('run', [name, args]).timeout(milliseconds);
      return unwrap(answer);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError) throw exceeded('time');
      throw isOutOfMemory(error) ? exceeded('memory') : error;
    }
  }

  /** Ends the thread. The next task starts another. */
  async stop(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await Promise.resolve(pool?.terminate(true)).catch(() => {});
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
