import {
  type Attendance,
  applyTimers,
  type Problem,
  type Room,
  type World,
  withAttendance,
} from '@hangman/engine';
import type { Cluster } from '../platform/cluster.ts';
import { isPassingFault, type Log, problemOf } from '../platform/log.ts';
import { DamagedRoom } from './doc.ts';
import type { Rooms } from './rooms.ts';
import type { RoomStore } from './store.ts';

interface Needs {
  rooms: Rooms;
  roomStore: RoomStore;
  /** The world whose thinking counts against the room's players. */
  worldOf(code: string): World;
  cluster: Cluster;
  log: Log;
  /** Who is connected to each room through this node. */
  viewers: {
    codes(): string[];
    has(code: string): boolean;
    seats(code: string): number[];
    dismissAll(code: string, reason: Problem): void;
  };
}

const RETRY_BROKEN_AFTER = 60_000;

/** Does for rooms what no player asks for: presence, timers, and catching up with other nodes. */
export class RoomScheduler {
  private readonly waking = new Set<string>();
  /** Rooms whose presence could not be written. Nobody may be left here to prompt another try. */
  private readonly unrecorded = new Set<string>();

  constructor(private readonly needs: Needs) {}

  /** Records who is connected, and fires what is due. It never throws. */
  async update(code: string): Promise<void> {
    const { rooms, worldOf, cluster, roomStore } = this.needs;
    const world = worldOf(code);
    this.unrecorded.delete(code);
    try {
      await rooms.change(code, async (room) => {
        // A node that is not in the list may be newer than the list.
        const unknown = (node: string) => !cluster.liveNodes.has(node);
        if (room.seats.some(({ nodes }) => nodes.some(unknown))) await cluster.readNodes();
        return applyTimers(room, this.attendance(room), world);
      });
    } catch (error) {
      if (this.passes(code, error)) this.unrecorded.add(code);
      else await roomStore.postpone(code, world.now() + RETRY_BROKEN_AFTER).catch(() => {});
    }
  }

  /** Shows this node's viewers the room as it is stored, unless they have `revision` already. It never throws. */
  async catchUp(code: string, revision?: number): Promise<void> {
    const { rooms, viewers } = this.needs;
    const known = rooms.cached(code)?.revision ?? 0;
    if (!viewers.has(code) || (revision !== undefined && revision <= known)) return;
    await rooms.read(code).catch((error) => this.passes(code, error));
  }

  async wakeDueRooms(): Promise<void> {
    const { roomStore, cluster } = this.needs;
    for (const code of await roomStore.due(cluster.now())) {
      if (this.waking.has(code)) continue;
      this.waking.add(code);
      // Not awaited: one room's thinking must not hold up the next room's clock.
      void this.update(code).then(() => this.waking.delete(code));
    }
  }

  /** Makes up for lost messages, for nodes that died and for a restored backup. */
  async checkRooms(): Promise<void> {
    const { rooms, roomStore, viewers, cluster } = this.needs;
    const codes = viewers.codes();
    const revisions = (await roomStore.mayHaveChanged()) ? await roomStore.revisions(codes) : undefined;
    for (const code of codes) {
      const { room, revision } = rooms.cached(code) ?? {};
      if (revisions && (!room || revisions.get(code) !== revision)) void this.catchUp(code);
      if (room && withAttendance(room, this.attendance(room), cluster.now()) !== room)
        this.unrecorded.add(code);
    }
    for (const code of [...this.unrecorded]) void this.update(code);
  }

  private attendance({ code }: Room): Attendance {
    const { cluster, viewers } = this.needs;
    return { node: cluster.node, liveNodes: cluster.liveNodes, seats: viewers.seats(code) };
  }

  /** Whether trying again may help. The viewers of a room that is lost are told so. */
  private passes(code: string, error: unknown): boolean {
    const { log, viewers } = this.needs;
    const problem = problemOf(error, log);
    if (error instanceof DamagedRoom) log.error({ room: code }, 'damaged room');
    if (error instanceof DamagedRoom || problem.code === 'unknown_room') viewers.dismissAll(code, problem);
    return isPassingFault(problem);
  }
}
