import {
  askForSeat,
  createRoom,
  joinRoom,
  type Role,
  type RoomPlan,
  type World,
  withdrawRequest,
} from '@hangman/engine';
import type { newPlayerSchema, SeatAsked, Seating, seatRequestSchema } from '@hangman/protocol';
import type { z } from 'zod';
import type { Log } from '../platform/log.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newSecret } from '../platform/secrets.ts';
import { newCode } from './code.ts';
import type { Rooms } from './rooms.ts';
import type { RoomStore } from './store.ts';

interface Needs {
  rooms: Rooms;
  roomStore: RoomStore;
  world: World;
  /** The world whose thinking counts against one address. */
  worldFor(caller: string): World;
  log: Log;
  mostRooms: number;
}

const PUZZLE = { judge: 'file', hints: false, chat: false } as const;

const hashesOf = (token: string, formerToken?: string | null) => ({
  tokenHash: hashOf(token),
  formerTokenHash: formerToken ? hashOf(formerToken) : undefined,
});

/** Makes rooms and seats people in them. */
export class RoomFactory {
  /** Counted now and then, since counting is slow and other nodes make rooms too. */
  roomCount = 0;

  constructor(private readonly needs: Needs) {}

  /** Without a `caller`, the room must have no list to prepare. */
  async create(
    name: string,
    role: Role,
    plan: Pick<RoomPlan, 'settings' | 'from' | 'computer' | 'fixed' | 'assignment'>,
    caller?: string,
  ): Promise<Seating> {
    const { worldFor, roomStore, mostRooms, log } = this.needs;
    const world = caller === undefined ? this.needs.world : worldFor(caller);
    if (this.roomCount >= mostRooms) throw refusal('full.rooms');
    const token = newSecret();
    const creator = { name, role, tokenHash: hashOf(token) };
    let room = await createRoom({ ...plan, code: newCode(), seed: newSecret(), creator }, world);
    while (!(await roomStore.insert(room))) room = { ...room, code: newCode() };
    this.roomCount++;
    log.debug({ room: room.code, judge: room.settings.judge }, 'room created');
    return { code: room.code, token };
  }

  /** A room in which one person plays a phrase that is already chosen. */
  createPuzzle(name: string, settings: RoomPlan['settings'], fixed: RoomPlan['fixed']): Promise<Seating> {
    return this.create(name, 'suspect', { settings: { ...settings, ...PUZZLE }, fixed });
  }

  /** With the token of a seat that they left, someone gets its score back. */
  async join(code: string, { name, role, formerToken }: z.infer<typeof newPlayerSchema>): Promise<string> {
    const { rooms, world } = this.needs;
    const token = newSecret();
    const newcomer = { name, role: role ?? undefined, ...hashesOf(token, formerToken) };
    await rooms.change(code, (room) => joinRoom(room, newcomer, world));
    return token;
  }

  async ask(code: string, { name, formerToken }: z.infer<typeof seatRequestSchema>): Promise<SeatAsked> {
    const { rooms, world } = this.needs;
    const token = newSecret();
    let id = 0;
    await rooms.change(code, (room) => {
      id = room.version;
      return askForSeat(room, { name, ...hashesOf(token, formerToken) }, world);
    });
    return { id, token };
  }

  async withdraw(code: string, token: string): Promise<void> {
    const { rooms, world } = this.needs;
    await rooms.change(code, (room) => withdrawRequest(room, hashOf(token), world));
  }

  async recount(): Promise<void> {
    this.roomCount = await this.needs.roomStore.count();
  }
}
