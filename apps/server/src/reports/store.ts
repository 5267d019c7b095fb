import type { Database, Statement } from '../platform/database/database.ts';
import { DAY, KEPT } from '../platform/limits.ts';
import { isSecret } from '../platform/secrets.ts';
import {
  lessonId,
  type Records,
  type ReportHeading,
  type StoredPlayer,
  type StoredReport,
  type StoredResult,
} from './stored.ts';

interface ReportRow {
  id: string;
  room: string | null;
  key_hash: string;
  revision: number;
  created_at: number;
  updated_at: number;
  used_at: number;
  doc: string;
}

const AT_ONCE = 200;

function reportOf(row: ReportRow): StoredReport {
  const {
    id,
    revision,
    key_hash: keyHash,
    created_at: createdAt,
    updated_at: updatedAt,
    used_at: usedAt,
  } = row;
  return {
    ...JSON.parse(row.doc),
    id,
    keyHash,
    lasting: row.room === null,
    revision,
    createdAt,
    updatedAt,
    usedAt,
  };
}

/** It changes no row once the server has `most` pieces of homework. */
export function insertHomeworkReport(
  id: string,
  keyHash: string,
  heading: ReportHeading,
  most: number,
): Statement {
  const now = Date.now();
  return [
    'INSERT INTO reports SELECT ?, NULL, NULL, ?, 1, ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM assignments) < ?',
    ...[id, keyHash, now, now, now, JSON.stringify(heading), most],
  ];
}

/** It goes first among a report's changes: on PostgreSQL, its lock puts them in line. */
export function noteChange(id: string): Statement {
  const now = Date.now();
  return [
    'UPDATE reports SET revision = revision + 1, updated_at = ?, used_at = ? WHERE id = ?',
    now,
    now,
    id,
  ];
}

export function deletePlayer(report: string, id: string): Statement[] {
  return [noteChange(report), ['DELETE FROM report_players WHERE report = ? AND id = ?', report, id]];
}

/** Reports, and which rooms are their pupils'. What rooms add to them is written by `recordReport`. */
export class ReportStore {
  constructor(private readonly db: Database) {}

  async report(id: string): Promise<StoredReport | undefined> {
    if (!isSecret(id)) return undefined;
    const [row] = await this.db.read<ReportRow>('SELECT * FROM reports WHERE id = ?', id);
    return row && reportOf(row);
  }

  /** That of a room which had this code, and which the token's holder made or was the last to host. */
  async lesson(code: string, tokenHash: string): Promise<StoredReport | undefined> {
    const sql = 'SELECT * FROM reports WHERE code = ? AND (id = ? OR key_hash = ?)';
    const [row] = await this.db.read<ReportRow>(sql, code, lessonId(code, tokenHash), tokenHash);
    return row && reportOf(row);
  }

  /** In the order in which they started. */
  async players(report: string): Promise<StoredPlayer[]> {
    const sql =
      'SELECT id, started_at, played_at, doc FROM report_players WHERE report = ? ORDER BY arrival, id';
    const rows = await this.db.read<{ id: string; started_at: number; played_at: number; doc: string }>(
      sql,
      report,
    );
    return rows.map(({ id, doc, started_at: startedAt, played_at: playedAt }) => ({
      ...JSON.parse(doc),
      ...{ id, startedAt, playedAt },
    }));
  }

  async records(report: string): Promise<Records> {
    const sql = 'SELECT player, doc FROM report_results WHERE report = ? ORDER BY player, number';
    const results = new Map<string, StoredResult[]>();
    for (const { player, doc } of await this.db.read<{ player: string; doc: string }>(sql, report)) {
      const own = results.get(player) ?? [];
      own.push(JSON.parse(doc));
      results.set(player, own);
    }
    return { results, players: await this.players(report) };
  }

  /** Puts the report's expiry off. It writes once a day at most. */
  async noteUse(report: StoredReport): Promise<StoredReport> {
    const usedAt = Date.now();
    if (usedAt - report.usedAt < DAY) return report;
    await this.db.write(['UPDATE reports SET used_at = ? WHERE id = ?', usedAt, report.id]);
    return { ...report, usedAt };
  }

  async delete(id: string): Promise<void> {
    await this.db.write(['DELETE FROM reports WHERE id = ?', id]);
  }

  async deletePlayer(report: string, id: string): Promise<void> {
    await this.db.write(...deletePlayer(report, id));
  }

  /** The codes of some rooms whose pupil or homework has been deleted. */
  async abandonedRooms(): Promise<string[]> {
    const sql = `SELECT code FROM pupil_rooms WHERE report IS NULL LIMIT ${AT_ONCE}`;
    return (await this.db.read<{ code: string }>(sql)).map(({ code }) => code);
  }

  /** Deletes unused reports, and counts the homework rooms of the rest as used before they can expire. */
  async expire(now: number): Promise<void> {
    const unused =
      'DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE room IS NULL AND used_at < ? LIMIT 1)';
    while (await this.db.write([unused, now - KEPT.report - DAY]));
    const keep = `UPDATE rooms SET used_at = ? WHERE code IN (SELECT rooms.code FROM rooms
      JOIN pupil_rooms ON pupil_rooms.code = rooms.code WHERE used_at < ? AND practice = 0 LIMIT ${AT_ONCE})`;
    while (await this.db.write([keep, now, now - KEPT.room + DAY]));
  }
}
