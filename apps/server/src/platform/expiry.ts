import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Statement } from './database/database.ts';
import { DAY, GRACE } from './limits.ts';
import type { Log } from './log.ts';

/** Rows that are deleted once they have gone unused. The table has `used_at`, and an index on it. */
export interface Perishable {
  /** Names them in the log. */
  kind: string;
  table: string;
  id: 'id' | 'code';
  /** Which of the table's rows, in SQL. */
  where?: string;
  keptFor: number;
  /** How many go in one statement. Few, if each takes many other rows with it. */
  atOnce?: number;
}

interface OverdueRow {
  id: string;
  used_at: number;
  marked_at: number | null;
  marked_on_game_clock: number | null;
}

/** SQL for the ids in a value of `idsOf`. */
export const AMONG = 'IN (SELECT key FROM json_each(?))';

export const idsOf = (ids: string[]) => JSON.stringify(Object.fromEntries(ids.map((id) => [id, 0])));

/** The SQL of a new `used_at`, which never moves back. It takes the time twice. */
export const LATER_USE = 'used_at = CASE WHEN used_at > ? THEN used_at ELSE ? END';

/**
 * Puts off the expiry of rows that have been read, with one write a day at most. It gives up if it cannot write,
 * since reading must work on a full disk. The game clock then stands still too, so nothing is deleted.
 */
export async function noteUse(
  db: Database,
  table: string,
  rows: { id: string; usedAt: number }[],
): Promise<void> {
  const now = Date.now();
  const ids = rows.filter(({ usedAt }) => now - usedAt >= DAY).map(({ id }) => id);
  if (ids.length === 0) return;
  await db
    .write([`UPDATE ${table} SET ${LATER_USE} WHERE id ${AMONG}`, now, now, idsOf(ids)])
    .catch(() => {});
}

/**
 * Deletes nothing on one reading of the clock, which may be wrong, or of a restored backup. What is overdue is
 * marked, and goes once it has stayed unused through a grace on two clocks.
 */
export class Expiry {
  constructor(
    private readonly db: Database,
    private readonly gameTime: () => number,
    private readonly log: Log,
  ) {}

  async sweep(perishable: Perishable): Promise<void> {
    const { kind, table, id, where = 'true', keptFor, atOnce = 200 } = perishable;
    const [now, gameTime] = [Date.now(), this.gameTime()];
    // A use is noted once a day.
    const usedBefore = now - keptFor - DAY;
    const isOverdue = `${where} AND used_at < ?`;
    const isMarked = `overdue.id = ${table}.${id} AND last_use = used_at`;
    const unmark: Statement = [
      `DELETE FROM overdue WHERE kind = ? AND (marked_at > ? OR NOT EXISTS
         (SELECT 1 FROM ${table} WHERE ${isMarked} AND ${isOverdue}))`,
      ...[kind, now + DAY, usedBefore],
    ];
    const mark = `INSERT INTO overdue SELECT ?, ${id}, used_at, ?, ? FROM ${table}
      WHERE ${id} ${AMONG} AND ${isOverdue} ON CONFLICT DO NOTHING`;
    const remove = `DELETE FROM ${table} WHERE ${id} ${AMONG} AND ${isOverdue}`;
    const nextLot = `SELECT ${table}.${id} AS id, used_at, marked_at, marked_on_game_clock FROM ${table}
      LEFT JOIN overdue ON overdue.kind = ? AND ${isMarked}
      WHERE ${isOverdue} AND (used_at, ${table}.${id}) > (?, ?) ORDER BY used_at, ${table}.${id} LIMIT ${atOnce}`;
    const isRipe = ({ marked_at, marked_on_game_clock }: OverdueRow) =>
      now - (marked_at ?? now) >= GRACE.wall &&
      gameTime - (marked_on_game_clock ?? gameTime) >= GRACE.running;

    await this.db.write(unmark);
    const counts = { marked: 0, deleted: 0 };
    let last: Pick<OverdueRow, 'id' | 'used_at'> | undefined = { id: '', used_at: Number.MIN_SAFE_INTEGER };
    while (last) {
      const rows: OverdueRow[] = await this.db.read(nextLot, kind, usedBefore, last.used_at, last.id);
      const fresh = rows.filter(({ marked_at }) => marked_at === null).map(({ id }) => id);
      const ripe = rows.filter(isRipe).map(({ id }) => id);
      if (fresh.length > 0) await this.db.write([mark, kind, now, gameTime, idsOf(fresh), usedBefore]);
      if (ripe.length > 0) await this.db.write([remove, idsOf(ripe), usedBefore]);
      counts.marked += fresh.length;
      counts.deleted += ripe.length;
      last = rows.at(-1);
      // SQLite answers on this thread, so moves get their turn between the lots.
      await nextTurn();
    }
    if (counts.deleted > 0) await this.db.write(unmark);
    if (counts.marked + counts.deleted > 0) this.log.info({ kind, ...counts }, 'swept what is overdue');
  }
}
