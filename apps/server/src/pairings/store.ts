import { CREATOR, seatOf } from '@hangman/engine';
import type { Database } from '../platform/database/database.ts';
import type { RoomRecorder } from '../rooms/store.ts';

/** Someone who is connected to a room of their own, and waits there for a partner. */
export interface Waiter {
  code: string;
  language: string;
  tokenHash: string;
}

/** A room is in the queue for just as long as it is open. */
export const recordWaiter: RoomRecorder = (room, before) => {
  const { code, pairing, source } = room;
  if (pairing?.open === before?.pairing?.open) return [];
  if (!pairing?.open) return [['DELETE FROM waiters WHERE code = ?', code]];
  const waiter = [code, source.language, seatOf(room, CREATOR)?.tokenHash ?? '', pairing.since ?? 0];
  return [['INSERT INTO waiters VALUES (?, ?, ?, ?)', ...waiter]];
};

/** The queue, with the longest wait first. It is short, as any two in one language are paired. */
export const waitersIn = (db: Database) =>
  db.read<Waiter>('SELECT code, language, token_hash AS "tokenHash" FROM waiters ORDER BY since, code');
