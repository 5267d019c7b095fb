import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Statement } from '../platform/database/database.ts';
import { type Caps, DAY, KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { isSecret, newSecret } from '../platform/secrets.ts';
import type { Contents, Packed, Shape } from './packing.ts';

/** One version of a list's entries. It never changes, so a round can rely on it. */
export interface Version extends Shape {
  id: string;
  version: string;
  parts: number;
  keepUntil: number;
}

export interface StoredList extends Version {
  keyHash: string;
  name: string;
  /** Its maker wants to play too, and so is not shown the entries. */
  entriesHidden: boolean;
  usedAt: number;
}

interface VersionRow {
  version: string;
  keep_until: number;
  doc: string;
}

interface ListRow extends VersionRow {
  key_hash: string;
  name: string;
  entries_hidden: number;
  used_at: number;
}

/** How long a version that is being written is safe from the sweep. */
const DRAFT_KEPT = 5 * 60_000;
/** New lists leave some of the space free, so that those already there can still be edited. */
const SHARE_FOR_NEW_LISTS = 0.9;
const VERSION_EXISTS = 'EXISTS (SELECT 1 FROM list_versions WHERE list = ? AND version = ?)';

function versionOf(id: string, { version, keep_until, doc }: VersionRow): Version {
  return { ...JSON.parse(doc), id, version, keepUntil: keep_until };
}

function markLive(id: string, version: string): Statement {
  return ['UPDATE list_versions SET live = 1 WHERE list = ? AND version = ?', id, version];
}

function retire(id: string): Statement {
  return ['UPDATE list_versions SET live = 0 WHERE list = ? AND live = 1', id];
}

/** People's own lists. A new version is written part by part, and then takes the old one's place in one step. */
export class ListStore {
  constructor(
    private readonly db: Database,
    private readonly caps: Pick<Caps, 'lists' | 'listBytes'>,
  ) {}

  async list(id: string): Promise<StoredList | undefined> {
    if (!isSecret(id)) return undefined;
    const [row] = await this.db.read<ListRow>(
      `SELECT key_hash, name, entries_hidden, used_at, lists.version, keep_until, doc FROM lists
       JOIN list_versions ON list = id AND list_versions.version = lists.version WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    const { key_hash: keyHash, name, used_at: usedAt } = row;
    return { ...versionOf(id, row), keyHash, name, entriesHidden: row.entries_hidden === 1, usedAt };
  }

  /** It may have been replaced since, or its list deleted. */
  async version(id: string, version: string): Promise<Version | undefined> {
    const sql = 'SELECT version, keep_until, doc FROM list_versions WHERE list = ? AND version = ?';
    const [row] = await this.db.read<VersionRow>(sql, id, version);
    return row && versionOf(id, row);
  }

  async entries({ id, version, parts }: Version): Promise<Packed> {
    const sql = 'SELECT part FROM list_parts WHERE list = ? AND version = ? AND number = ?';
    const packed: Packed = [];
    while (packed.length < parts) {
      // SQLite answers on this thread, so moves get their turn between the parts.
      await nextTurn();
      const [row] = await this.db.read<{ part: string }>(sql, id, version, packed.length);
      if (!row) throw refusal('busy.changed');
      packed.push(row.part);
    }
    return packed;
  }

  async insert(
    list: Pick<StoredList, 'id' | 'keyHash' | 'name' | 'entriesHidden'>,
    contents: Contents,
  ): Promise<void> {
    const { id, keyHash, name, entriesHidden } = list;
    const version = await this.draft(id, contents, this.caps.listBytes * SHARE_FOR_NEW_LISTS);
    const sql = `INSERT INTO lists SELECT ?, ?, ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM lists) < ? AND ${VERSION_EXISTS}`;
    const values = [
      id,
      keyHash,
      name,
      Number(entriesHidden),
      version,
      Date.now(),
      this.caps.lists,
      id,
      version,
    ];
    if (!(await this.db.write([sql, ...values], markLive(id, version)))) throw refusal('full.lists');
  }

  /** Compare-and-set: answers false if someone else replaced `before` first. */
  async replace(before: Version, contents: Contents): Promise<boolean> {
    const { id } = before;
    const version = await this.draft(id, contents, this.caps.listBytes);
    const sql = `UPDATE lists SET version = ? WHERE id = ? AND version = ? AND ${VERSION_EXISTS}`;
    return this.db.write([sql, version, id, before.version, id, version], retire(id), markLive(id, version));
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.write(['UPDATE lists SET name = ? WHERE id = ?', name, id]);
  }

  /** Puts the list's expiry off. It writes once a day at most. */
  async noteUse({ id, usedAt }: StoredList): Promise<void> {
    if (Date.now() - usedAt < DAY) return;
    await this.db.write(['UPDATE lists SET used_at = ? WHERE id = ?', Date.now(), id]);
  }

  /** Whatever becomes of the list, this version stays for as long as an idle room does. */
  async keepForRounds({ id, version, keepUntil }: Version): Promise<void> {
    const needed = Date.now() + KEPT.room;
    if (keepUntil >= needed) return;
    const sql = 'UPDATE list_versions SET keep_until = ? WHERE list = ? AND version = ?';
    await this.db.write([sql, needed + DAY, id, version]);
  }

  /** Answers false if there was no such list. */
  delete(id: string): Promise<boolean> {
    return this.db.write(['DELETE FROM lists WHERE id = ?', id], retire(id));
  }

  /** Deletes unused lists, and the versions that no round can need, one at a time so that moves get their turn. */
  async expire(now: number): Promise<void> {
    const unused = 'SELECT id FROM lists WHERE used_at < ? LIMIT 500';
    for (const { id } of await this.db.read<{ id: string }>(unused, now - KEPT.list - DAY))
      await this.delete(id);
    const sweep = `DELETE FROM list_versions WHERE live = 0 AND (list, version) IN
      (SELECT list, version FROM list_versions WHERE live = 0 AND keep_until < ? LIMIT 1)`;
    while (await this.db.write([sweep, now]));
  }

  private async draft(id: string, { shape, packed }: Contents, space: number): Promise<string> {
    const version = newSecret();
    const bytes = packed.reduce((sum, part) => sum + part.length, 0);
    const doc = JSON.stringify({ ...shape, parts: packed.length });
    const sql = `INSERT INTO list_versions SELECT ?, ?, 0, ?, ?, ?
      WHERE (SELECT COALESCE(SUM(bytes), 0) FROM list_versions) <= ?`;
    const values = [id, version, Date.now() + DRAFT_KEPT, bytes, doc, Math.floor(space) - bytes];
    if (!(await this.db.write([sql, ...values]))) throw refusal('full.words');
    for (const [number, part] of packed.entries()) {
      await this.db.write(['INSERT INTO list_parts VALUES (?, ?, ?, ?)', id, version, number, part]);
    }
    return version;
  }
}
