import { batches } from '../platform/batches.ts';
import type { Database } from '../platform/database/database.ts';

export interface RoomUpdate {
  code: string;
  /** The revision that it replaces. */
  after: number;
  wakeAt: number | null;
  usedAt: number;
  doc: string;
}

interface Waiting {
  update: RoomUpdate;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const MOST_IN_A_STATEMENT = 100;
const COLUMNS = ['code', 'after', 'wakeAt', 'usedAt', 'doc'] as const;

// Each column travels as lines of text, which needs no escaping: JSON has no line break of its own.
// It waits for no lock, so one room cannot hold up the rest, and two nodes cannot deadlock.
const UPDATE_ROOMS = `
  UPDATE rooms SET revision = moves.after + 1, wake_at = moves.wake_at,
    used_at = GREATEST(rooms.used_at, moves.used_at), doc = moves.doc
  FROM unnest(
    string_to_array(?, chr(10)), string_to_array(?, chr(10))::integer[], string_to_array(?, chr(10), '')::bigint[],
    string_to_array(?, chr(10))::bigint[], string_to_array(?, chr(10))
  ) WITH ORDINALITY AS moves (code, after, wake_at, used_at, doc, place),
  LATERAL (
    SELECT ctid FROM rooms WHERE code = moves.code AND revision = moves.after FOR NO KEY UPDATE SKIP LOCKED
  ) AS free
  WHERE rooms.ctid = free.ctid
  RETURNING moves.place`;

/**
 * On PostgreSQL, stores the rooms that change together with one statement, each by compare-and-set. The answer
 * is false for a room that it left out, as stale, locked or alone, which must be written by itself.
 */
export function jointUpdates(write: NonNullable<Database['writeReturning']>) {
  async function commit(batch: Waiting[]): Promise<void> {
    try {
      const columns = COLUMNS.map((name) => batch.map(({ update }) => update[name]).join('\n'));
      const rows = batch.length > 1 ? await write<{ place: number }>(UPDATE_ROOMS, ...columns) : [];
      const stored = new Set(rows.map(({ place }) => batch[place - 1]));
      for (const waiting of batch) waiting.resolve(stored.has(waiting));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  const updates = batches<Waiting>((waiting) => {
    while (waiting.length > 0) void commit(waiting.splice(0, MOST_IN_A_STATEMENT));
  });
  return (update: RoomUpdate) =>
    new Promise<boolean>((resolve, reject) => updates.add({ update, resolve, reject }));
}
