import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Statement } from '../platform/database/database.ts';
import { type Expiry, noteUse } from '../platform/expiry.ts';
import type { Fullness } from '../platform/fullness.ts';
import { type Caps, KEPT } from '../platform/limits.ts';
import { refusal } from '../platform/refusals.ts';
import { isSecret, newSecret } from '../platform/secrets.ts';
import type { Contents, Packed, Shape } from './packing.ts';

/** One version of a list's entries. It never changes, so a round can rely on it. */
export interface Version extends Shape {
  id: string;
  version: string;
  parts: number;
  bytes: number;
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
  bytes: number;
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
/** A version that a room has asked for stays this long, for the deal to read it and the room to note its use. */
const DEAL_KEPT = 30_000;
/** What running rounds may keep of replaced versions: so many of one list, and this share of the space. */
const MOST_REPLACED = 2;
const SHARE_FOR_REPLACED = 0.1;
const IN_USE = `EXISTS (SELECT 1 FROM list_uses
  WHERE list_uses.list = list_versions.list AND list_uses.version = list_versions.version)`;
const VERSION_EXISTS = 'EXISTS (SELECT 1 FROM list_versions WHERE list = ? AND version = ?)';

function versionOf(id: string, { version, keep_until, bytes, doc }: VersionRow): Version {
  return { ...JSON.parse(doc), id, version, bytes, keepUntil: keep_until };
}

const bytesOf = (packed: Packed) => packed.reduce((sum, part) => sum + part.length, 0);

function markLive(id: string, version: string): Statement {
  return ['UPDATE list_versions SET live = 1, keep_until = 0 WHERE list = ? AND version = ?', id, version];
}

/** From then on `keep_until` also tells which of two replaced versions is the later. */
function retire(id: string): Statement {
  const sql = `UPDATE list_versions SET live = 0, keep_until = CASE WHEN keep_until > ? THEN keep_until ELSE ? END
    WHERE list = ? AND live = 1`;
  return [sql, Date.now(), Date.now(), id];
}

/** A version that is kept beyond this time is a draft, which only its writer may touch. */
const draftsFrom = () => Date.now() + 2 * DEAL_KEPT;

/** Erases a list's replaced versions that no round reads, and leaves the others to the sweep. */
function release(id: string): Statement[] {
  const replaced = 'list = ? AND live = 0 AND keep_until <= ?';
  const now = Date.now();
  return [
    [`DELETE FROM list_versions WHERE ${replaced} AND NOT ${IN_USE}`, id, draftsFrom()],
    [
      `UPDATE list_versions SET keep_until = ? WHERE ${replaced} AND keep_until > ?`,
      now,
      id,
      draftsFrom(),
      now,
    ],
  ];
}

function erase(id: string, version: string): Statement {
  return ['DELETE FROM list_versions WHERE list = ? AND version = ? AND live = 0', id, version];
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
      `SELECT key_hash, name, entries_hidden, used_at, lists.version, keep_until, bytes, doc FROM lists
       JOIN list_versions ON list = id AND list_versions.version = lists.version WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    const { key_hash: keyHash, name, used_at: usedAt } = row;
    return { ...versionOf(id, row), keyHash, name, entriesHidden: row.entries_hidden === 1, usedAt };
  }

  /** It may have been replaced since, or its list deleted. */
  async version(id: string, version: string): Promise<Version | undefined> {
    const sql = 'SELECT version, keep_until, bytes, doc FROM list_versions WHERE list = ? AND version = ?';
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
    if (await this.db.write([sql, ...values], markLive(id, version))) return;
    await this.db.write(erase(id, version));
    throw refusal('full.lists');
  }

  /** Answers false if someone else replaced `before` first. Only an edit that `grows` the list needs free space. */
  async replace(before: Version, contents: Contents, grows: boolean): Promise<boolean> {
    const { id } = before;
    const needsSpace = grows && bytesOf(contents.packed) > before.bytes;
    const version = await this.draft(
      id,
      contents,
      needsSpace ? this.caps.listBytes : Number.MAX_SAFE_INTEGER,
    );
    const sql = `UPDATE lists SET version = ? WHERE id = ? AND version = ? AND ${VERSION_EXISTS}`;
    const swap: Statement = [sql, version, id, before.version, id, version];
    const replaced = await this.db.write(swap, ...release(id), retire(id), markLive(id, version));
    if (replaced) await this.dropReplaced();
    else await this.db.write(erase(id, version));
    return replaced;
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.write(['UPDATE lists SET name = ? WHERE id = ?', name, id]);
  }

  /** Puts the lists' expiry off. */
  noteUse(...lists: StoredList[]): Promise<void> {
    return noteUse(this.db, 'lists', lists);
  }

  /** Keeps a version through an edit that comes while a room is dealing from it. */
  async keepForRounds({ id, version, keepUntil }: Version): Promise<void> {
    if (keepUntil >= Date.now() + DEAL_KEPT) return;
    const sql = 'UPDATE list_versions SET keep_until = ? WHERE list = ? AND version = ? AND live = 1';
    // On a full disk the list must still be read, and no edit can be made there.
    await this.db.write([sql, Date.now() + 2 * DEAL_KEPT, id, version]).catch(() => {});
  }

  /** Frees all its space, but for what a running round needs. Answers false if there was no such list. */
  async delete(id: string): Promise<boolean> {
    const deleted = await this.db.write(['DELETE FROM lists WHERE id = ?', id], retire(id), ...release(id));
    await this.dropReplaced();
    return deleted;
  }

  async expire(expiry: Expiry): Promise<void> {
    await expiry.sweep({ kind: 'list', table: 'lists', id: 'id', keptFor: KEPT.list });
    await this.db.write([
      'UPDATE list_versions SET live = 0 WHERE live = 1 AND NOT EXISTS (SELECT 1 FROM lists WHERE id = list)',
    ]);
    await this.dropReplaced();
  }

  async measure(fullness: Fullness): Promise<void> {
    const [held] = await this.db.read<{ count: number; bytes: number }>(
      'SELECT COUNT(*) AS count, COALESCE(SUM(bytes), 0) AS bytes FROM list_versions WHERE live = 1',
    );
    fullness.note('lists', held?.count ?? 0);
    // New lists are refused before the whole of it is used.
    fullness.note('listBytes', Math.round((held?.bytes ?? 0) / SHARE_FOR_NEW_LISTS));
  }

  /** Of the replaced versions that rounds use, the latest stay. The rest go one at a time, so that moves get their turn. */
  async dropReplaced(): Promise<void> {
    const replaced = await this.db.read<{ list: string; version: string; bytes: number; used: number }>(
      `SELECT list, version, bytes, CASE WHEN ${IN_USE} THEN 1 ELSE 0 END AS used FROM list_versions
       WHERE live = 0 AND keep_until <= ? ORDER BY keep_until DESC`,
      Date.now(),
    );
    const counts = new Map<string, number>();
    let space = this.caps.listBytes * SHARE_FOR_REPLACED;
    for (const { list, version, bytes, used } of replaced) {
      const count = counts.get(list) ?? 0;
      if (used && count < MOST_REPLACED && bytes <= space) {
        counts.set(list, count + 1);
        space -= bytes;
      } else await this.db.write(erase(list, version));
    }
  }

  /** It needs space beside the other lists and their drafts. A replaced version takes none from anyone. */
  private async draft(id: string, { shape, packed }: Contents, space: number): Promise<string> {
    const version = newSecret();
    const bytes = bytesOf(packed);
    const doc = JSON.stringify({ ...shape, parts: packed.length });
    const sql = `INSERT INTO list_versions SELECT ?, ?, 0, ?, ?, ?
      WHERE (SELECT COALESCE(SUM(bytes), 0) FROM list_versions WHERE list <> ? AND (live = 1 OR keep_until > ?)) <= ?`;
    const values = [
      id,
      version,
      Date.now() + DRAFT_KEPT,
      bytes,
      doc,
      id,
      draftsFrom(),
      Math.floor(space) - bytes,
    ];
    if (!(await this.db.write([sql, ...values]))) throw refusal('full.words');
    for (const [number, part] of packed.entries()) {
      await this.db.write(['INSERT INTO list_parts VALUES (?, ?, ?, ?)', id, version, number, part]);
    }
    return version;
  }
}
