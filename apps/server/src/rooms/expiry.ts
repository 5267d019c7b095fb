import { type Keeping, keepingOf } from '@hangman/engine';
import type { Database } from '../platform/database/database.ts';
import { AMONG, type Expiry, idsOf } from '../platform/expiry.ts';
import { KEPT } from '../platform/limits.ts';
import type { RoomStore } from './store.ts';

const AT_ONCE = 100;

/** Deletes the rooms that nobody needs any more. Unfinished homework goes with its report. */
export class RoomExpiry {
  constructor(
    private readonly db: Database,
    private readonly store: RoomStore,
  ) {}

  async expire(expiry: Expiry): Promise<void> {
    await this.sortOlderRooms();
    // This loses nothing, so it needs no grace.
    const handedIn = `DELETE FROM rooms WHERE code IN
      (SELECT code FROM rooms WHERE keeping = 'handedIn' AND used_at < ? LIMIT ${AT_ONCE})`;
    while (await this.db.write([handedIn, Date.now() - KEPT.handedIn]));
    for (const kind of ['room', 'duel'] as const)
      await expiry.sweep({
        kind,
        table: 'rooms',
        id: 'code',
        where: `keeping = '${kind}'`,
        keptFor: KEPT[kind],
      });
    this.store.noteOutsideWrite();
  }

  /** Reads once each room that an earlier format left without its `keeping`. */
  private async sortOlderRooms(): Promise<void> {
    for (;;) {
      const unsorted = `SELECT code FROM rooms WHERE keeping IS NULL LIMIT ${AT_ONCE}`;
      const codes = (await this.db.read<{ code: string }>(unsorted)).map(({ code }) => code);
      if (codes.length === 0) return;
      const found = new Map((await this.store.peek(codes)).map((room) => [room.code, keepingOf(room)]));
      const keepingAt = (code: string): Keeping => found.get(code) ?? 'room';
      const sql = `UPDATE rooms SET keeping = ? WHERE code ${AMONG} AND keeping IS NULL`;
      await Promise.all(
        [...new Set(codes.map(keepingAt))].map((keeping) =>
          this.db.write([sql, keeping, idsOf(codes.filter((code) => keepingAt(code) === keeping))]),
        ),
      );
    }
  }
}
