import { type Keeping, keepingOf, type Room, type RoundRecord, roundEnded, wakeAt } from '@hangman/engine';
import type { Database, Statement } from '../platform/database/database.ts';
import { CAPS } from '../platform/limits.ts';
import { docOf, parseIfSound, parseRoom } from './doc.ts';
import { jointUpdates } from './joint-updates.ts';

export interface StoredRoom {
  room: Room;
  /** Rises with every write, whereas the room's version stays when only presence changes. */
  revision: number;
  usedAt: number;
  /** As the row has it, which for a room that an older release wrote may not be what `wakeAt` says now. */
  wakeAt: number | null;
  keeping: Keeping | null;
}

/**
 * Gives the statements that another feature wants in a room's own commit, so that its tables and the room
 * never disagree. It is asked when a room is made, with no `before`, and at each new version, with the round
 * that this has ended.
 */
export type RoomRecorder = (room: Room, before?: Room, ended?: RoundRecord) => Statement[];

// Most moves leave the time of last use alone, which spares its index.
const USE_NOTED_EVERY = 10 * 60_000;
const CODES_IN_A_QUERY = 100;

function recordRound(code: string, record: RoundRecord): Statement[] {
  const { number } = record.round;
  const insert: Statement = ['INSERT INTO rounds VALUES (?, ?, ?)', code, number, JSON.stringify(record)];
  if (number <= CAPS.rounds) return [insert];
  return [insert, ['DELETE FROM rounds WHERE code = ? AND number <= ?', code, number - CAPS.rounds]];
}

export class RoomStore {
  private dataVersion?: number;
  private readonly updateJointly?: ReturnType<typeof jointUpdates>;

  constructor(
    private readonly db: Database,
    private readonly recorders: RoomRecorder[],
  ) {
    this.updateJointly = db.writeReturning && jointUpdates(db.writeReturning);
  }

  /** Answers false if the code is taken. `records` go in the same commit. */
  insert(room: Room, records: Statement[] = []): Promise<boolean> {
    const values = [room.code, wakeAt(room) ?? null, Date.now(), docOf(room), keepingOf(room)];
    return this.db.write(
      ['INSERT INTO rooms VALUES (?, 1, ?, ?, ?, ?) ON CONFLICT DO NOTHING', ...values],
      ...records,
      ...this.recorders.flatMap((record) => record(room)),
    );
  }

  /** `known` is returned as it is if it is still the latest. */
  async load(code: string, known?: StoredRoom): Promise<StoredRoom | undefined> {
    const [row] = await this.db.read<{
      revision: number;
      used_at: number;
      wake_at: number | null;
      keeping: Keeping | null;
      doc: string | null;
    }>(
      'SELECT revision, used_at, wake_at, keeping, CASE WHEN revision = ? THEN NULL ELSE doc END AS doc FROM rooms WHERE code = ?',
      known?.revision ?? 0,
      code,
    );
    if (!row) return undefined;
    return row.doc === null
      ? known
      : {
          room: parseRoom(row.doc),
          revision: row.revision,
          usedAt: row.used_at,
          wakeAt: row.wake_at,
          keeping: row.keeping,
        };
  }

  /** Compare-and-set: stores the last step and what each one records, or nothing if someone else wrote first. */
  async save(before: StoredRoom, steps: Room[]): Promise<StoredRoom | undefined> {
    const room = steps.at(-1) ?? before.room;
    const revision = before.revision + 1;
    const usedAt = Date.now() - before.usedAt < USE_NOTED_EVERY ? before.usedAt : Date.now();
    const wake = wakeAt(room) ?? null;
    const doc = docOf(room);
    const keeping = keepingOf(room);
    const values = [revision, doc, room.code, before.revision];
    const update: Statement =
      usedAt === before.usedAt && wake === before.wakeAt
        ? ['UPDATE rooms SET revision = ?, doc = ? WHERE code = ? AND revision = ?', ...values]
        : [
            'UPDATE rooms SET wake_at = ?, used_at = ?, revision = ?, doc = ? WHERE code = ? AND revision = ?',
            wake,
            usedAt,
            ...values,
          ];
    const records = this.recordsOf(before.room, steps);
    if (keeping !== before.keeping)
      records.push(['UPDATE rooms SET keeping = ? WHERE code = ?', keeping, room.code]);
    const jointly =
      records.length === 0 &&
      this.updateJointly?.({ code: room.code, after: before.revision, wakeAt: wake, usedAt, doc });
    const saved = (jointly && (await jointly)) || (await this.db.write(update, ...records));
    return saved ? { room, revision, usedAt, wakeAt: wake, keeping } : undefined;
  }

  private recordsOf(first: Room, steps: Room[]): Statement[] {
    const records: Statement[] = [];
    let before = first;
    for (const room of steps) {
      const ended = roundEnded(before, room);
      if (ended) records.push(...recordRound(room.code, ended));
      if (room.version !== before.version)
        for (const record of this.recorders) records.push(...record(room, before, ended));
      before = room;
    }
    return records;
  }

  /** Whether a room may have been written by another node, or have expired, since this was last asked. */
  async mayHaveChanged(): Promise<boolean> {
    if (!this.db.outsideWrites) return true;
    const [row] = await this.db.read<{ data_version: number }>(...this.db.outsideWrites);
    const before = this.dataVersion;
    this.dataVersion = row?.data_version;
    return before === undefined || before !== this.dataVersion;
  }

  async revisions(codes: string[]): Promise<Map<string, number>> {
    const sql = `SELECT code, revision FROM rooms WHERE code IN (${Array(CODES_IN_A_QUERY).fill('?')})`;
    const found = new Map<string, number>();
    for (let from = 0; from < codes.length; from += CODES_IN_A_QUERY) {
      const some = Array.from({ length: CODES_IN_A_QUERY }, (_, index) => codes[from + index] ?? null);
      for (const row of await this.db.read<{ code: string; revision: number }>(sql, ...some)) {
        found.set(row.code, row.revision);
      }
    }
    return found;
  }

  /** Those of up to 100 rooms that exist and can be read, in one query. It is no use of them. */
  async peek(codes: string[]): Promise<Room[]> {
    const sql = `SELECT doc FROM rooms WHERE code IN (${Array(CODES_IN_A_QUERY).fill('?')})`;
    const padded = Array.from({ length: CODES_IN_A_QUERY }, (_, index) => codes[index] ?? null);
    return (await this.db.read<{ doc: string }>(sql, ...padded)).flatMap(
      ({ doc }) => parseIfSound(doc) ?? [],
    );
  }

  async due(now: number): Promise<string[]> {
    const sql = 'SELECT code FROM rooms WHERE wake_at <= ? ORDER BY wake_at LIMIT 500';
    return (await this.db.read<{ code: string }>(sql, now)).map(({ code }) => code);
  }

  /** Keeps a room that cannot be woken from blocking the head of the line. */
  async postpone(code: string, until: number): Promise<void> {
    await this.db.write(['UPDATE rooms SET wake_at = ? WHERE code = ?', until, code]);
  }

  /** The finished rounds in a range of numbers, newest first. */
  async rounds(code: string, first: number, last: number): Promise<RoundRecord[]> {
    const sql = 'SELECT doc FROM rounds WHERE code = ? AND number BETWEEN ? AND ? ORDER BY number DESC';
    return (await this.db.read<{ doc: string }>(sql, code, first, last)).map(({ doc }) => JSON.parse(doc));
  }

  /** Rewrites each stored round of a room. Another node may be doing the same. */
  async rewriteRounds(code: string, rewrite: (record: RoundRecord) => RoundRecord): Promise<void> {
    const sql = 'UPDATE rounds SET doc = ? WHERE code = ? AND number = ? AND doc = ?';
    for (let done = false; !done; ) {
      const rows = await this.db.read<{ number: number; doc: string }>(
        'SELECT number, doc FROM rounds WHERE code = ?',
        code,
      );
      const written = rows.map(({ number, doc }) => {
        const after = JSON.stringify(rewrite(JSON.parse(doc)));
        return after === doc || this.db.write([sql, after, code, number, doc]);
      });
      done = (await Promise.all(written)).every(Boolean);
    }
  }

  async delete(codes: string[]): Promise<void> {
    await Promise.all(codes.map((code) => this.db.write(['DELETE FROM rooms WHERE code = ?', code])));
    this.noteOutsideWrite();
  }

  /** Has the open rooms checked again, as some may have been deleted. */
  noteOutsideWrite(): void {
    this.dataVersion = undefined;
  }

  /** `inUse` leaves out those that only wait to be deleted. */
  async count(): Promise<{ stored: number; inUse: number }> {
    const [row] = await this.db.read<{ stored: number; spent: number }>(
      `SELECT (SELECT COUNT(*) FROM rooms) AS stored, (SELECT COUNT(*) FROM rooms WHERE keeping = 'handedIn')
         + (SELECT COUNT(*) FROM overdue WHERE kind IN ('room', 'duel')) AS spent`,
    );
    const { stored = 0, spent = 0 } = row ?? {};
    return { stored, inUse: stored - spent };
  }
}
