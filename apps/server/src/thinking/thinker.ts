import { type Result, unwrap } from '@hangman/engine';
import workerpool from 'workerpool';
import type { ListHandle } from '../lists.ts';
import { refusal } from '../refusals.ts';
import { type ListRef, MISSING_LIST } from './shelf.ts';
import type { ListRefs, Tasks } from './tasks.ts';

/** Each lane has a thread of its own, so that a deal or a judge's answer never waits behind slower thought. */
export type Lane = 'dealing' | 'judge' | 'suspect' | 'slow' | 'bulky';

type Handles = Partial<Record<keyof ListRefs, ListHandle>>;

/** A thread that takes longer than this over one task is replaced. */
const LONGEST_TASK = 60_000;

async function refOf(list: ListHandle | undefined, withEntries: boolean): Promise<ListRef | undefined> {
  return (
    list && { key: `${list.id} ${list.version}`, entries: withEntries ? await list.entries() : undefined }
  );
}

/** Runs the tasks in worker threads, which start on first use. */
export class Thinker {
  private readonly lanes = new Map<Lane, workerpool.Pool>();
  /** Lists on their way to a lane, so that a crowd of first questions sends each once. */
  private readonly sending = new Map<string, Promise<unknown>>();

  constructor(
    private readonly script: string,
    private readonly longestQueue: number,
  ) {}

  async ask<Name extends keyof Tasks>(
    usual: Lane,
    name: Name,
    lists: Handles,
    question: Parameters<Tasks[Name]>[1],
  ): Promise<ReturnType<Tasks[Name]>> {
    const lane = lists.list?.bulky ? 'bulky' : usual;
    const run = async (withEntries: boolean) => {
      const list = await refOf(lists.list, withEntries);
      const dictionary = await refOf(lists.dictionary, withEntries);
      return this.run<ReturnType<Tasks[Name]>>(lane, [name, { list, dictionary }, question]);
    };
    const key = [lane, lists.list?.id, lists.dictionary?.id].join(' ');
    for (;;) {
      const answer = await run(false);
      if (answer.ok || answer.error.code !== MISSING_LIST) return unwrap(answer);
      const sending = this.sending.get(key);
      if (!sending) break;
      await sending.catch(() => {});
    }
    const answer = run(true).finally(() => this.sending.delete(key));
    this.sending.set(key, answer);
    return unwrap(await answer);
  }

  async close(): Promise<void> {
    await Promise.all([...this.lanes.values()].map((pool) => pool.terminate(true)));
  }

  private async run<T>(lane: Lane, args: unknown[]): Promise<Result<T>> {
    const pool =
      this.lanes.get(lane) ?? workerpool.pool(this.script, { maxWorkers: 1, workerType: 'thread' });
    this.lanes.set(lane, pool);
    if (pool.stats().pendingTasks >= this.longestQueue) throw refusal('busy.thinking');
    try {
      return await pool.exec('think', args).timeout(LONGEST_TASK);
    } catch (error) {
      throw error instanceof workerpool.Promise.TimeoutError ? refusal('busy.thinking') : error;
    }
  }
}
