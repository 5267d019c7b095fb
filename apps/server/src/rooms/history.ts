import { awaitsSpelling, lastOpenRound, type Room, type RoundRecord, withoutRemoved } from '@hangman/engine';
import type { RoomStore } from './store.ts';

/** A room's finished rounds in a range of numbers, newest first, as anyone with its code may see them now. */
export async function historyOf(
  room: Room,
  store: RoomStore,
  first = 1,
  last = Infinity,
): Promise<RoundRecord[]> {
  const records = await store.rounds(room.code, first, Math.min(last, lastOpenRound(room)));
  return records
    .filter(({ round }) => !awaitsSpelling(room, round.number))
    .map((record) => ({ ...record, round: withoutRemoved(record.round, room) }));
}
