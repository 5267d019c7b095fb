import { createRoom, joinRoom, type Role, type RoomPlan, type SeatRole } from '@hangman/engine';
import type { Seating } from '@hangman/protocol';
import { refusal } from '../refusals.ts';
import { hashOf, newSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import { newCode } from './code.ts';

/** Makes rooms and seats people in them. */
export class Lobby {
  /** Counted now and then, since counting is slow and other nodes make rooms too. */
  roomCount = 0;

  constructor(private readonly services: Services) {}

  async create(name: string, role: Role, plan: Pick<RoomPlan, 'settings' | 'fixed'>): Promise<Seating> {
    const { world, roomStore, caps, log } = this.services;
    if (this.roomCount >= caps.rooms) throw refusal('full.rooms');
    const token = newSecret();
    const creator = { name, role, tokenHash: hashOf(token) };
    let room = await createRoom({ ...plan, code: newCode(), seed: newSecret(), creator }, world);
    while (!(await roomStore.insert(room))) room = { ...room, code: newCode() };
    this.roomCount++;
    log.debug({ room: room.code, judge: room.settings.judge }, 'room created');
    return { code: room.code, token };
  }

  async join(code: string, name: string, role: SeatRole | undefined): Promise<string> {
    const { rooms, world } = this.services;
    const token = newSecret();
    await rooms.change(code, (room) => joinRoom(room, { name, role, tokenHash: hashOf(token) }, world));
    return token;
  }

  async expire(): Promise<void> {
    const { roomStore, puzzleStore, listStore } = this.services;
    await roomStore.expire(Date.now());
    await puzzleStore.expire(Date.now());
    await listStore.expire(Date.now());
    this.roomCount = await roomStore.count();
  }
}
