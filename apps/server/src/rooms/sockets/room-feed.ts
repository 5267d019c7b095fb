import { onlyMovers, type Room, type ViewParts } from '@hangman/engine';
import { send } from './send.ts';
import type { Connection } from './types.ts';
import { isUrgent } from './urgency.ts';
import { ViewPackets } from './view-packets.ts';

/** What merely informs is sent at most once in this many milliseconds. */
const NEWS_EVERY = 250;

/** What a connection that asked for changes holds. A connection keeps one seat, so all its views are that seat's. */
interface Held {
  view: ViewParts;
  /** The changes sent since its last whole view. */
  changes: number;
}

const asksForChanges = ({ handshake }: Connection) => handshake.auth.changes === true;

/** Keeps the connections to one room up to date, each with whole views or with changes, as it asked. */
export class RoomFeed {
  private readonly held = new Map<Connection, Held>();
  /** Those for whom news is being gathered. */
  private readonly behind = new Set<Connection>();
  private room?: Room;
  private newsSentAt = Number.NEGATIVE_INFINITY;
  private timer?: NodeJS.Timeout;

  constructor(private readonly now: () => number) {}

  /** `next` is the room that follows at once, from the same commit. */
  show(room: Room, connections: Connection[], next?: Room): void {
    // The end of a round is shown even if the next has begun.
    const overtaken = next?.round.number === room.round.number && next.round.status === room.round.status;
    const newsIsDue = !overtaken && !this.timer && performance.now() - this.newsSentAt >= NEWS_EVERY;
    if (newsIsDue) this.newsSentAt = performance.now();
    const movers = this.room && !newsIsDue && !overtaken ? onlyMovers(this.room, room) : undefined;
    if (!overtaken) this.room = room;
    let packets: ViewPackets | undefined;
    for (const connection of connections) {
      const held = this.held.get(connection);
      if (held && overtaken) continue;
      if (held && movers?.every((id) => id !== connection.data.seat)) {
        this.postpone(connection);
        continue;
      }
      packets ??= new ViewPackets(room, this.now());
      const view = packets.viewOf(connection.data.seat);
      if (!held) this.sendWhole(connection, view, packets);
      else if (newsIsDue || isUrgent(held.view, view)) this.sendChange(connection, held, view, packets);
      else this.postpone(connection);
    }
  }

  showWhole(room: Room, connection: Connection): void {
    const packets = new ViewPackets(room, this.now());
    this.sendWhole(connection, packets.viewOf(connection.data.seat), packets);
  }

  /** Sends what has been gathered for a connection without waiting any longer. */
  catchUp(connection: Connection): void {
    if (this.behind.has(connection)) this.sendNews([connection]);
  }

  forget(connection: Connection): void {
    this.held.delete(connection);
    this.behind.delete(connection);
  }

  private postpone(connection: Connection): void {
    this.behind.add(connection);
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.newsSentAt = performance.now();
        this.sendNews([...this.behind]);
      },
      Math.max(0, this.newsSentAt + NEWS_EVERY - performance.now()),
    ).unref();
  }

  private sendNews(connections: Connection[]): void {
    if (!this.room || connections.length === 0) return;
    // The views are built anew, because a clock's time left counts from when it is sent.
    const packets = new ViewPackets(this.room, this.now());
    for (const connection of connections) {
      const held = this.held.get(connection);
      if (held) this.sendChange(connection, held, packets.viewOf(connection.data.seat), packets);
    }
  }

  private sendWhole(connection: Connection, view: ViewParts, packets: ViewPackets): void {
    send(connection, packets.whole(view));
    if (asksForChanges(connection)) this.held.set(connection, { view, changes: 0 });
    this.behind.delete(connection);
  }

  private sendChange(connection: Connection, held: Held, view: ViewParts, packets: ViewPackets): void {
    const packet = packets.change(held.changes + 1, held.view, view);
    held.view = view;
    this.behind.delete(connection);
    if (!packet) return;
    held.changes++;
    send(connection, packet);
  }
}
