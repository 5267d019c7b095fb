import { Refusal, type Room } from '@hangman/engine';
import { batches, gapWhenBusy } from '../platform/batches.ts';
import { refusal } from '../platform/refusals.ts';
import { applyInOrder, type PendingChange } from './batch.ts';
import type { RoomStore, StoredRoom } from './store.ts';

export interface RoomListener {
  /** Another state is known, whether this node wrote it or read it. `next` follows it in the same commit. */
  changed(room: Room, next?: Room): void;
  written(code: string, revision: number): void;
  /** The store holds an earlier revision than was known: a backup has been restored. */
  rewound(code: string): void;
}

interface OpenRoom {
  stored?: StoredRoom;
  /** The work on this room that has not been answered, in the order asked. */
  line: PendingChange[];
  /** The answer to the last of it. */
  last?: Promise<unknown>;
  retained: number;
}

/** For `catch`, where a room that is gone is no fault. */
export function unlessLost(error: unknown): undefined {
  if (error instanceof Refusal && ['unknown_room', 'damaged_room'].includes(error.code)) return undefined;
  throw error;
}

const MOST_CONFLICTS = 100;
/** Other rooms wait while a commit's views are sent. */
const MOST_IN_A_COMMIT = 32;

/**
 * The one path by which a room changes: load, apply, compare-and-set, tell. Changes that wait together share a
 * commit. Rooms in use stay cached.
 */
export class Rooms {
  private readonly open = new Map<string, OpenRoom>();
  /** Rooms take each step side by side, while its code is in the processor's cache, and so reach one commit. */
  private readonly starts = batches<() => void>((waiting) => {
    for (const start of waiting) start();
  }, gapWhenBusy);

  constructor(
    private readonly store: RoomStore,
    private readonly listener: RoomListener,
    private readonly longestQueue: number,
  ) {}

  /** The room as it is in the store now. */
  read(code: string): Promise<Room> {
    return this.change(code, async (room) => room);
  }

  /** `apply` may run more than once. It returns the same room to change nothing, or throws a Refusal. */
  change(code: string, apply: (room: Room) => Promise<Room>): Promise<Room> {
    const open = this.opened(code);
    if (open.line.length >= this.longestQueue) return Promise.reject(refusal('busy.room'));
    const answer = new Promise<Room>((resolve, reject) => open.line.push({ apply, resolve, reject }));
    open.last = answer;
    if (open.line.length === 1) void this.work(code, open);
    return answer;
  }

  /** Keeps a room cached until it is released as often as it was retained. */
  retain(code: string): void {
    this.opened(code).retained++;
  }

  release(code: string): void {
    const open = this.opened(code);
    open.retained--;
    this.closeIfIdle(code, open);
  }

  cached(code: string): StoredRoom | undefined {
    return this.open.get(code)?.stored;
  }

  /** Waits for the work that is in line now. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.open.values()].map(({ last }) => last));
  }

  private async work(code: string, open: OpenRoom): Promise<void> {
    while (open.line.length > 0) {
      await new Promise<void>((start) => this.starts.add(start));
      const changes = open.line.slice(0, open.line[0]?.alone ? 1 : MOST_IN_A_COMMIT);
      const answered = await this.commit(code, open, changes).catch((error: unknown) => {
        for (const change of changes) change.reject(error);
        return changes.length;
      });
      open.line.splice(0, answered);
    }
    open.last = undefined;
    this.closeIfIdle(code, open);
  }

  /** Answers the first of the changes and as many more as can share its commit. It gives their number. */
  private async commit(code: string, open: OpenRoom, changes: PendingChange[]): Promise<number> {
    let justRead = !open.stored;
    let stored = open.stored ?? (await this.reload(code, open));
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const { steps, answer } = await applyInOrder(changes, stored.room);
      if (steps.length === 0 && justRead) return answer();
      let saved: StoredRoom | undefined;
      try {
        if (steps.length > 0) saved = await this.store.save(stored, steps);
      } catch (fault) {
        // A write can fail and yet be stored, and then it must not be made again.
        if (changes.length === 1 || (await this.reload(code, open)) !== stored) throw fault;
        for (const change of changes) change.alone = true;
        return 0;
      }
      if (saved) {
        open.stored = saved;
        for (const [index, step] of steps.entries()) this.listener.changed(step, steps[index + 1]);
        this.listener.written(code, saved.revision);
        return answer();
      }
      // With nothing written, compare-and-set cannot vouch for the cache: ask the store.
      const latest = await this.reload(code, open);
      if (steps.length === 0 && latest === stored) return answer();
      stored = latest;
      justRead = true;
    }
    throw refusal('busy.room');
  }

  private async reload(code: string, open: OpenRoom): Promise<StoredRoom> {
    const stored = await this.store.load(code, open.stored);
    if (!stored) throw refusal('unknown_room');
    if (stored !== open.stored) this.adopt(open, stored);
    return stored;
  }

  private adopt(open: OpenRoom, stored: StoredRoom): void {
    if (open.stored && stored.revision < open.stored.revision) this.listener.rewound(stored.room.code);
    open.stored = stored;
    this.listener.changed(stored.room);
  }

  private opened(code: string): OpenRoom {
    const open = this.open.get(code) ?? { line: [], retained: 0 };
    this.open.set(code, open);
    return open;
  }

  private closeIfIdle(code: string, open: OpenRoom): void {
    if (open.line.length === 0 && open.retained === 0) this.open.delete(code);
  }
}
