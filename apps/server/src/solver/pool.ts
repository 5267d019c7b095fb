import { Refusal } from '@hangman/engine';
import type { ListHandle } from '../lists/lists.ts';
import { refusal } from '../platform/refusals.ts';
import { WorkerThread } from '../platform/workers.ts';
import { type ListRef, MISSING_LIST } from './list-cache.ts';
import type { ListRefs, Tasks } from './tasks.ts';

/** Each lane has a thread of its own, so that a deal or a judge's answer never waits behind slower thought. */
type Lane = 'dealing' | 'judge' | 'suspect' | 'slow' | 'bulky';

type Answer<Name extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Name]>>>;

type Handles = Partial<Record<keyof ListRefs, ListHandle>>;

const THREAD_LIMITS = { milliseconds: 60_000, exceeded: () => refusal('busy.thinking') };

async function refOf(list: ListHandle | undefined, withEntries: boolean): Promise<ListRef | undefined> {
  return (
    list && { key: `${list.id} ${list.version}`, entries: withEntries ? await list.entries() : undefined }
  );
}

/** Runs the solver in worker threads, which start on first use. */
export class SolverPool {
  private readonly lanes = new Map<Lane, WorkerThread<Tasks>>();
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
  ): Answer<Name> {
    const lane = lists.list?.bulky ? 'bulky' : usual;
    const run = async (withEntries: boolean): Answer<Name> => {
      const list = await refOf(lists.list, withEntries);
      const dictionary = await refOf(lists.dictionary, withEntries);
      const thread = this.threadOf(lane);
      if (thread.waiting >= this.longestQueue) throw refusal('busy.thinking');
      return thread.run(name, ...([{ list, dictionary }, question] as Parameters<Tasks[Name]>));
    };
    const key = [lane, lists.list?.id, lists.dictionary?.id].join(' ');
    for (;;) {
      try {
        return await run(false);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === MISSING_LIST)) throw error;
      }
      const sending = this.sending.get(key);
      if (!sending) break;
      await sending.catch(() => {});
    }
    const answer = run(true).finally(() => this.sending.delete(key));
    this.sending.set(key, answer);
    return answer;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.lanes.values()].map((thread) => thread.stop()));
  }

  private threadOf(lane: Lane): WorkerThread<Tasks> {
    const thread = this.lanes.get(lane) ?? new WorkerThread<Tasks>(this.script, THREAD_LIMITS);
    this.lanes.set(lane, thread);
    return thread;
  }
}
