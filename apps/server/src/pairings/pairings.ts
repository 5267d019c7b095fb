import { pairedSettings, pairWith, Refusal, type Room, sendOn, unpair, type World } from '@hangman/engine';
import type { Seating } from '@hangman/protocol';
import type { Database } from '../platform/database/database.ts';
import { hashOf, newSecret } from '../platform/secrets.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import { type Rooms, unlessLost } from '../rooms/rooms.ts';
import type { RoomScheduler } from '../rooms/scheduler.ts';
import { type Waiter, waitersIn } from './store.ts';

interface Needs {
  db: Database;
  rooms: Rooms;
  roomFactory: RoomFactory;
  scheduler: RoomScheduler;
  world: World;
}

/** Pairs strangers. The queue only says where to try: each room's own compare-and-set decides who sits there. */
export class Pairings {
  constructor(private readonly needs: Needs) {}

  /** Whoever brings the `token` that they wait with is given that seat again, and never its partner's. */
  async ask(language: string, caller: string, token = newSecret()): Promise<Seating> {
    const { db, roomFactory } = this.needs;
    const tokenHash = hashOf(token);
    const waiters = (await waitersIn(db)).filter((waiter) => waiter.language === language);
    const own = waiters.find((waiter) => waiter.tokenHash === tokenHash);
    if (own) return { code: own.code, token };
    for (const { code } of waiters) if (await this.seat(code, tokenHash)) return { code, token };
    return roomFactory.create(
      '',
      'suspect',
      { settings: pairedSettings(language), paired: true, token },
      caller,
    );
  }

  /** Two who ask at the same moment each begin to wait, since neither is connected yet. */
  async joinWaiters(): Promise<void> {
    const longest = new Map<string, Waiter>();
    for (const waiter of await waitersIn(this.needs.db)) {
      const first = longest.get(waiter.language);
      if (!first) longest.set(waiter.language, waiter);
      else if (first.tokenHash !== waiter.tokenHash) {
        longest.delete(waiter.language);
        await this.move(waiter, first);
      }
    }
  }

  /** If this node dies half way, the seat is given up as that of any partner who does not come. */
  private async move({ code, tokenHash }: Waiter, to: Waiter): Promise<void> {
    const { world } = this.needs;
    if (!(await this.seat(to.code, tokenHash))) return;
    if (await this.changes(code, (room) => sendOn(room, to.code, world))) return;
    await this.changes(to.code, (room) => unpair(room, tokenHash, world));
  }

  private seat(code: string, tokenHash: string): Promise<boolean> {
    return this.changes(code, (room) => pairWith(room, tokenHash, this.needs.world));
  }

  /** False if the room no longer waits. */
  private async changes(code: string, apply: (room: Room) => Promise<Room>): Promise<boolean> {
    const { rooms, scheduler } = this.needs;
    // Its creator may have been connected through a node that has died.
    await scheduler.update(code);
    const changed = await rooms
      .change(code, apply)
      .catch((error) =>
        error instanceof Refusal && error.code === 'no_free_seat' ? undefined : unlessLost(error),
      );
    return changed !== undefined;
  }
}
