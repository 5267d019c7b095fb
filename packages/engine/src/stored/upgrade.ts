import { fromFormat1, type Room1 } from './format-1.ts';
import { fromFormat2, type Room2 } from './format-2.ts';
import type { Room } from './room.ts';

/** A room as this release or an earlier one stored it. */
export type RoomDocument = Room | Room2 | Room1;

/** The room in today's format: the same object if it is in it already. */
export function upgradeRoom(document: RoomDocument): Room {
  const second = document.format === 1 ? fromFormat1(document) : document;
  return second.format === 2 ? fromFormat2(second) : second;
}
