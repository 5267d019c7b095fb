import { type Attendance, type Room, tend, withAttendance } from '@hangman/engine';
import { isPassingFault, problemOf } from '../log.ts';
import type { Services } from '../services.ts';
import { DamagedRoom } from '../store/room-store.ts';

const RETRY_BROKEN_AFTER = 60_000;

/** Does for rooms what no player asks for: presence, timers, and catching up with other nodes. */
export class Keeper {
  private readonly waking = new Set<string>();
  /** Rooms whose presence could not be written. Nobody may be left here to prompt another try. */
  private readonly untended = new Set<string>();

  constructor(private readonly services: Services) {}

  /** Records who is connected, and fires what is due. It never throws. */
  async tend(code: string): Promise<void> {
    const { rooms, world, heartbeat, roomStore } = this.services;
    this.untended.delete(code);
    try {
      await rooms.change(code, async (room) => {
        // A node that is not in the list may be newer than the list.
        const unknown = (node: string) => !heartbeat.liveNodes.has(node);
        if (room.seats.some(({ nodes }) => nodes.some(unknown))) await heartbeat.readNodes();
        return tend(room, this.attendance(room), world);
      });
    } catch (error) {
      if (this.passes(code, error)) this.untended.add(code);
      else await roomStore.postpone(code, world.now() + RETRY_BROKEN_AFTER).catch(() => {});
    }
  }

  /** Shows this node's viewers what another node wrote. It never throws. */
  async catchUp(code: string, revision: number | undefined): Promise<void> {
    const { rooms, viewers } = this.services;
    const known = rooms.cached(code)?.revision ?? 0;
    if (!viewers.has(code) || (revision !== undefined && revision <= known)) return;
    await rooms.read(code).catch((error) => this.passes(code, error));
  }

  async wakeDueRooms(): Promise<void> {
    const { roomStore, world } = this.services;
    for (const code of await roomStore.due(world.now())) {
      if (this.waking.has(code)) continue;
      this.waking.add(code);
      // Not awaited: one room's thinking must not hold up the next room's clock.
      void this.tend(code).then(() => this.waking.delete(code));
    }
  }

  /** Makes up for lost messages and for nodes that died. */
  async checkRooms(): Promise<void> {
    const { rooms, roomStore, viewers, world } = this.services;
    const codes = viewers.codes();
    const revisions = (await roomStore.mayHaveChanged()) ? await roomStore.revisions(codes) : undefined;
    for (const code of codes) {
      if (revisions) void this.catchUp(code, revisions.get(code));
      const room = rooms.cached(code)?.room;
      if (room && withAttendance(room, this.attendance(room), world.now()) !== room) this.untended.add(code);
    }
    for (const code of [...this.untended]) void this.tend(code);
  }

  private attendance({ code }: Room): Attendance {
    const { heartbeat, viewers } = this.services;
    return { node: heartbeat.node, liveNodes: heartbeat.liveNodes, seats: viewers.seats(code) };
  }

  /** Whether trying again may help. The viewers of a room that is lost are told so. */
  private passes(code: string, error: unknown): boolean {
    const { log, viewers } = this.services;
    const problem = problemOf(error, log);
    if (error instanceof DamagedRoom) log.error({ room: code }, 'damaged room');
    if (error instanceof DamagedRoom || problem.code === 'unknown_room') viewers.dismissAll(code, problem);
    return isPassingFault(problem);
  }
}
