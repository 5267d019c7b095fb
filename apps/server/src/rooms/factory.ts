import {
  actingSeat,
  askForSeat,
  createRoom,
  joinRoom,
  type Role,
  type Room,
  type RoomPlan,
  type Seat,
  type World,
  withdrawRequest,
} from '@hangman/engine';
import type { newPlayerSchema, SeatAsked, Seating, seatRequestSchema } from '@hangman/protocol';
import type { z } from 'zod';
import type { Statement } from '../platform/database/database.ts';
import type { Fullness } from '../platform/fullness.ts';
import type { Log } from '../platform/log.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newSecret } from '../platform/secrets.ts';
import { seatWith } from './access.ts';
import { newCode } from './code.ts';
import { type Rooms, unlessLost } from './rooms.ts';
import type { RoomStore } from './store.ts';

interface Needs {
  rooms: Rooms;
  roomStore: RoomStore;
  world: World;
  /** The world whose thinking counts against one address. */
  worldFor(caller: string): World;
  reconnectAll(code: string): void;
  log: Log;
  fullness: Fullness;
}

interface Plan
  extends Pick<RoomPlan, 'settings' | 'from' | 'computer' | 'fixed' | 'assignment' | 'drill' | 'paired'> {
  /** The name is one that a teacher gave, or that has passed already, so the family filter is not asked. */
  knownName?: boolean;
  /** The creator's token, if it is not to be a new one. */
  token?: string;
  /** What else to write in the room's first commit. */
  records?(room: Room): Statement[];
}

const PUZZLE = { judge: 'file', hints: false, chat: false } as const;

const unfiltered = (world: World): World => ({ ...world, isOffensive: () => false });

const hashesOf = (token: string, formerToken?: string | null) => ({
  tokenHash: hashOf(token),
  formerTokenHash: formerToken ? hashOf(formerToken) : undefined,
});

/** Makes rooms and seats people in them. */
export class RoomFactory {
  /** Counted now and then, since counting is slow and other nodes make rooms too. */
  counts = { stored: 0, inUse: 0 };

  constructor(private readonly needs: Needs) {}

  /** Without a `caller`, the room must have no list to prepare. */
  async create(
    name: string,
    role: Role,
    { records, knownName, token = newSecret(), ...plan }: Plan,
    caller?: string,
  ): Promise<Seating> {
    const { worldFor, roomStore, fullness, log } = this.needs;
    const world = caller === undefined ? this.needs.world : worldFor(caller);
    if (fullness.note('rooms', this.counts.inUse) && (await this.measure(fullness)))
      throw refusal('full.rooms');
    const creator = { name, role, tokenHash: hashOf(token) };
    let room = await createRoom(
      { ...plan, code: newCode(), seed: newSecret(), creator },
      knownName ? unfiltered(world) : world,
    );
    while (!(await roomStore.insert(room, records?.(room)))) room = { ...room, code: newCode() };
    this.counts.stored++;
    fullness.note('rooms', ++this.counts.inUse);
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

  /** Seats someone whose name and token are known beforehand, unless they have a seat, and gives it. */
  async seatKnown(code: string, name: string, token: string): Promise<Seat> {
    const { rooms, world } = this.needs;
    const newcomer = { name, ...hashesOf(token, token) };
    const room = await rooms.change(code, async (room) =>
      seatWith(room, token) ? room : joinRoom(room, newcomer, unfiltered(world)),
    );
    return actingSeat(room, seatWith(room, token)?.id);
  }

  /** Gives a seat another token, if its room is still there. Whoever is connected here must show theirs again. */
  async replaceToken(
    code: string,
    seatIn: (room: Room) => number | undefined,
    tokenHash: string,
  ): Promise<void> {
    const { rooms, reconnectAll } = this.needs;
    const found = await rooms.read(code).catch(unlessLost);
    const id = found && seatIn(found);
    if (id === undefined) return;
    const renewed = <P extends { id: number }>(person: P) =>
      person.id === id ? { ...person, tokenHash } : person;
    await rooms.change(code, async (room) => ({
      ...room,
      seats: room.seats.map(renewed),
      former: room.former?.map(renewed),
    }));
    reconnectAll(code);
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

  /** Says whether there is no space for another room. */
  async measure(fullness: Fullness): Promise<boolean> {
    this.counts = await this.needs.roomStore.count();
    return fullness.note('rooms', this.counts.inUse);
  }
}
