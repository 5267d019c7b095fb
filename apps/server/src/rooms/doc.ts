import { Refusal, ROOM_FORMAT, type Room, upgradeRoom, viewPartsOf } from '@hangman/engine';
import { REFUSALS } from '@hangman/protocol';
import { refusal } from '../platform/refusals.ts';

/** The settings are a third of a room's fields, and the same object from move to move. */
const settingsTexts = new WeakMap<Room['settings'], string>();

/** A room as its row holds it. */
export function docOf(room: Room): string {
  const { settings } = room;
  let text = settingsTexts.get(settings);
  if (!text) {
    text = JSON.stringify(settings);
    settingsTexts.set(settings, text);
  }
  return `{"settings":${text},${JSON.stringify({ ...room, settings: undefined }).slice(1)}`;
}

export class DamagedRoom extends Refusal {
  constructor() {
    super('damaged_room', REFUSALS.damaged_room);
  }
}

/** The parser's message quotes the document, which holds the phrase, so no cause is passed on. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new DamagedRoom();
  }
}

export function parseRoom(text: string): Room {
  const doc = orDamaged(() => JSON.parse(text));
  // Nodes are upgraded one at a time, so the client's next try may reach one that can read it.
  if (Number.isInteger(doc?.format) && doc.format > ROOM_FORMAT) throw refusal('unavailable.newer_room');
  return orDamaged(() => {
    const room = upgradeRoom(doc);
    if (room.format !== ROOM_FORMAT) throw new DamagedRoom();
    const viewOf = viewPartsOf(room, 0);
    // Drawing every view reads nearly every field.
    for (const seat of room.seats) viewOf(seat.id);
    return room;
  });
}

export function parseIfSound(text: string): Room | undefined {
  try {
    return parseRoom(text);
  } catch {
    return undefined;
  }
}
