import { type Problem, type Room, seatOf, viewsOf } from '@hangman/engine';
import type { Connection, Io, Talk } from './types.ts';

interface Gathering {
  seated: Connection[];
  /** They all get the same view, so they share a Socket.IO room and one encoding of it. */
  spectators: number;
}

const UNSEATED = { code: 'unseated', message: 'You no longer have a seat in this room.' };

export function dismiss(connection: Connection, reason: Problem): void {
  connection.emit('closed', reason);
  // The acknowledgement of a `leave` is still to be sent.
  setImmediate(() => connection.disconnect());
}

/** Who is connected to each room through this node, and what they are sent. */
export class Viewers {
  private readonly rooms = new Map<string, Gathering>();

  constructor(
    private readonly io: Io,
    private readonly now: () => number,
  ) {}

  add(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code) ?? { seated: [], spectators: 0 };
    this.rooms.set(code, gathering);
    if (seat !== undefined) {
      gathering.seated.push(connection);
    } else {
      gathering.spectators++;
      connection.join(code);
    }
  }

  remove(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code);
    if (!gathering) return;
    if (seat === undefined) gathering.spectators--;
    else gathering.seated = gathering.seated.filter((each) => each !== connection);
    if (gathering.spectators === 0 && gathering.seated.length === 0) this.rooms.delete(code);
  }

  codes(): string[] {
    return [...this.rooms.keys()];
  }

  has(code: string): boolean {
    return this.rooms.has(code);
  }

  /** The seat of each seated connection. */
  seats(code: string): number[] {
    return this.rooms.get(code)?.seated.flatMap(({ data }) => data.seat ?? []) ?? [];
  }

  spectators(code: string): number {
    return this.rooms.get(code)?.spectators ?? 0;
  }

  /** Each view is made for its seat at the time of sending, so a change of role cannot misdirect a phrase. */
  show(room: Room, only?: Connection): void {
    const gathering = this.rooms.get(room.code);
    if (!gathering) return;
    const viewOf = viewsOf(room, this.now());
    for (const connection of only ? [only] : gathering.seated) {
      const { seat } = connection.data;
      if (seat === undefined || seatOf(room, seat)) connection.emit('view', viewOf(seat));
      else dismiss(connection, UNSEATED);
    }
    if (!only && gathering.spectators > 0) this.io.local.to(room.code).emit('view', viewOf());
  }

  everyone(code: string) {
    const seated = this.rooms.get(code)?.seated.map(({ id }) => id) ?? [];
    return this.io.local.to([code, ...seated]);
  }

  tell(code: string, talk: Talk): void {
    if ('chat' in talk) this.everyone(code).emit('chat', talk.chat);
    else this.everyone(code).emit('reaction', talk.reaction);
  }

  dismissAll(code: string, reason: Problem): void {
    const { sockets, adapter } = this.io.sockets;
    const spectators = [...(adapter.rooms.get(code) ?? [])].flatMap((id) => sockets.get(id) ?? []);
    for (const connection of [...(this.rooms.get(code)?.seated ?? []), ...spectators])
      dismiss(connection, reason);
  }
}
