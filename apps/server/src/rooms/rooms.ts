import type { Room } from '@hangman/engine';
import { refusal } from '../platform/refusals.ts';
import type { RoomStore, StoredRoom } from './store.ts';

export interface RoomListener {
  /** Another revision is known, whether this node wrote it or read it. */
  changed(room: Room): void;
  written(code: string, revision: number): void;
  /** The store holds an earlier revision than was known: a backup has been restored. */
  rewound(code: string): void;
}

interface OpenRoom {
  stored?: StoredRoom;
  /** The end of the line of work on this room. */
  line: Promise<unknown>;
  queued: number;
  retained: number;
}

const MOST_CONFLICTS = 100;

/** The one path by which a room changes: load, apply, compare-and-set, tell. Rooms in use stay cached. */
export class Rooms {
  private readonly open = new Map<string, OpenRoom>();

  constructor(
    private readonly store: RoomStore,
    private readonly listener: RoomListener,
    private readonly longestQueue: number,
  ) {}

  /** The room as it is in the store now. */
  read(code: string): Promise<Room> {
    return this.inLine(code, async (open) => (await this.reload(code, open)).room);
  }

  /** `apply` may run more than once. It returns the same room to change nothing, or throws a Refusal. */
  change(code: string, apply: (room: Room) => Promise<Room>): Promise<Room> {
    return this.inLine(code, async (open) => {
      let stored = open.stored ?? (await this.reload(code, open));
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        const outcome = await apply(stored.room).catch((error: unknown) => ({ error }));
        const writes = !('error' in outcome) && outcome !== stored.room;
        const saved = writes && (await this.store.save(stored, outcome));
        if (saved) {
          this.adopt(open, saved);
          this.listener.written(code, saved.revision);
          return saved.room;
        }
        // With nothing written, compare-and-set cannot vouch for the cache: ask the store.
        const latest = await this.reload(code, open);
        if (!writes && latest === stored) {
          if ('error' in outcome) throw outcome.error;
          return outcome;
        }
        stored = latest;
      }
      throw refusal('busy.room');
    });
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
    await Promise.all([...this.open.values()].map(({ line }) => line));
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

  private inLine<T>(code: string, work: (open: OpenRoom) => Promise<T>): Promise<T> {
    const open = this.opened(code);
    if (open.queued >= this.longestQueue) return Promise.reject(refusal('busy.room'));
    const result = open.queued++ === 0 ? work(open) : open.line.then(() => work(open));
    const done = () => {
      open.queued--;
      this.closeIfIdle(code, open);
    };
    open.line = result.then(done, done);
    return result;
  }

  private opened(code: string): OpenRoom {
    const open = this.open.get(code) ?? { line: Promise.resolve(), queued: 0, retained: 0 };
    this.open.set(code, open);
    return open;
  }

  private closeIfIdle(code: string, open: OpenRoom): void {
    if (open.queued === 0 && open.retained === 0) this.open.delete(code);
  }
}
