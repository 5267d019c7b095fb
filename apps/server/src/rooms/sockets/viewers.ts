import { type Problem, type Room, seatOf, UNSEATED } from '@hangman/engine';
import type { ServerEvents } from '@hangman/protocol';
import { packetOf, send } from './send.ts';
import type { Connection, Talk } from './types.ts';
import { viewPackets } from './view-packets.ts';

interface Gathering {
  seated: Connection[];
  spectators: Set<Connection>;
}

function dismiss(connection: Connection, reason: Problem): void {
  connection.emit('closed', reason);
  // The acknowledgement of a `leave` is still to be sent.
  setImmediate(() => connection.disconnect());
}

/** Who is connected to each room through this node, and what they are sent. */
export class Viewers {
  private readonly rooms = new Map<string, Gathering>();

  constructor(private readonly now: () => number) {}

  add(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code) ?? { seated: [], spectators: new Set() };
    this.rooms.set(code, gathering);
    if (seat === undefined) gathering.spectators.add(connection);
    else gathering.seated.push(connection);
  }

  remove(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code);
    if (!gathering) return;
    if (seat === undefined) gathering.spectators.delete(connection);
    else gathering.seated = gathering.seated.filter((each) => each !== connection);
    if (gathering.spectators.size === 0 && gathering.seated.length === 0) this.rooms.delete(code);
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
    return this.rooms.get(code)?.spectators.size ?? 0;
  }

  /** Each view is made for its seat at the time of sending, so a change of role cannot misdirect a phrase. */
  show(room: Room, only?: Connection): void {
    const gathering = this.rooms.get(room.code);
    if (!gathering) return;
    const viewOf = viewPackets(room, this.now());
    for (const connection of only ? [only] : gathering.seated) {
      const { seat } = connection.data;
      if (seat === undefined || seatOf(room, seat)) send(connection, viewOf(seat));
      else dismiss(connection, UNSEATED);
    }
    if (only || gathering.spectators.size === 0) return;
    const watched = viewOf();
    for (const connection of gathering.spectators) send(connection, watched);
  }

  broadcast<Event extends keyof ServerEvents>(
    code: string,
    event: Event,
    message: Parameters<ServerEvents[Event]>[0],
  ): void {
    const packet = packetOf(event, JSON.stringify(message));
    for (const connection of this.everyone(code)) send(connection, packet);
  }

  tell(code: string, talk: Talk): void {
    if ('chat' in talk) this.broadcast(code, 'chat', talk.chat);
    else this.broadcast(code, 'reaction', talk.reaction);
  }

  dismissAll(code: string, reason: Problem): void {
    for (const connection of this.everyone(code)) dismiss(connection, reason);
  }

  /** A client ignores a lower version than it has seen, except in the first view of a connection. */
  reconnectAll(code: string): void {
    for (const { conn } of this.everyone(code)) conn.close();
  }

  private everyone(code: string): Connection[] {
    const gathering = this.rooms.get(code);
    return gathering ? [...gathering.seated, ...gathering.spectators] : [];
  }
}
