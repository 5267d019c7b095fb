import { type Problem, type Room, seatOf, takesWatchers, UNSEATED } from '@hangman/engine';
import type { ServerEvents } from '@hangman/protocol';
import { problem } from '../../platform/refusals.ts';
import { RoomFeed } from './room-feed.ts';
import { eventOf, send } from './send.ts';
import type { Connection, Viewer } from './types.ts';

interface Gathering {
  seated: Connection[];
  spectators: Set<Connection>;
  feed: RoomFeed;
}

/** Who is connected to each room through this node, and what they are sent. */
export class Viewers {
  private readonly rooms = new Map<string, Gathering>();

  constructor(private readonly now: () => number) {}

  add(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code) ?? {
      seated: [],
      spectators: new Set(),
      feed: new RoomFeed(this.now),
    };
    this.rooms.set(code, gathering);
    if (seat === undefined) gathering.spectators.add(connection);
    else gathering.seated.push(connection);
  }

  remove(connection: Connection): void {
    const { code, seat } = connection.data;
    const gathering = this.rooms.get(code);
    if (!gathering) return;
    gathering.feed.forget(connection);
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

  /** The connections that are open on this seat or, without one, with the projector's pass. */
  tabsOf({ code, seat }: Viewer): number {
    if (seat !== undefined) return this.seats(code).filter((each) => each === seat).length;
    return this.everyone(code).filter(({ data }) => data.seat === undefined && data.projector).length;
  }

  /** The player who has been connected longest. */
  firstSeated(code: string): Connection | undefined {
    return this.rooms.get(code)?.seated[0];
  }

  spectators(code: string): number {
    return this.rooms.get(code)?.spectators.size ?? 0;
  }

  /**
   * Each view is made for its seat at the time of sending, so a change of role cannot misdirect a phrase.
   * `next` is the room that follows at once, from the same commit.
   */
  show(room: Room, next?: Room): void {
    const connections = this.everyone(room.code).filter((connection) => this.keeps(room, connection));
    this.rooms.get(room.code)?.feed.show(room, connections, next);
  }

  /** Gives one connection its first view. */
  greet(room: Room, connection: Connection): void {
    if (connection.connected && this.keeps(room, connection)) {
      this.rooms.get(room.code)?.feed.showWhole(room, connection);
    }
  }

  catchUp(connection: Connection): void {
    this.rooms.get(connection.data.code)?.feed.catchUp(connection);
  }

  broadcast<Event extends keyof ServerEvents>(
    code: string,
    event: Event,
    message: Parameters<ServerEvents[Event]>[0],
    isFor: (connection: Connection) => boolean = () => true,
  ): void {
    const packet = eventOf(event, message);
    for (const connection of this.everyone(code)) if (isFor(connection)) send(connection, packet);
  }

  dismissAll(code: string, reason: Problem): void {
    for (const connection of this.everyone(code)) this.dismiss(connection, reason);
  }

  /** A client ignores a lower version than it has seen, except in the first view of a connection. */
  reconnectAll(code: string): void {
    for (const { conn } of this.everyone(code)) conn.close();
  }

  /** Whether a connection still has its place in the room. One that has not is dismissed. */
  private keeps(room: Room, connection: Connection): boolean {
    const { seat, projector } = connection.data;
    if (seat === undefined ? projector || takesWatchers(room) : seatOf(room, seat)) return true;
    this.dismiss(connection, seat === undefined ? problem('no_watchers') : UNSEATED);
    return false;
  }

  private dismiss(connection: Connection, reason: Problem): void {
    this.remove(connection);
    send(connection, eventOf('closed', reason));
    // The acknowledgement of a `leave` is still to be sent.
    setImmediate(() => connection.disconnect());
  }

  private everyone(code: string): Connection[] {
    const gathering = this.rooms.get(code);
    return gathering ? [...gathering.seated, ...gathering.spectators] : [];
  }
}
