import { accessSync, closeSync, constants, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@hangman/words';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { batches } from '../batches.ts';
import { Unavailable } from '../refusals.ts';
import type { Database, Statement, Upgrade } from './database.ts';
import { MIGRATION_PATIENCE, migrate, readState, type Session } from './migrate.ts';
import { copyBeforeUpgrade, dropPendingCopy, keepPendingCopies } from './sqlite-copy.ts';
import { DURABLE, failedWith, loadDriver } from './sqlite-driver.ts';

const LOCK_WAIT = 2000;
/** 16 MB of cache and of log. A checkpoint copies a page once, however many moves have rewritten it since the last. */
const ROOMY = 'PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000';

interface PendingWrite {
  statements: Statement[];
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

function connect(path: string): DatabaseSyncInstance {
  const Driver = loadDriver();
  // The system names the cause where SQLite only says that it cannot open the file.
  makeFolder(dirname(path));
  closeSync(openSync(path, 'a', 0o600));
  if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
  accessSync(dirname(path), constants.W_OK);
  return new Driver(path);
}

/** The driver's own close leaves the write-ahead log unmerged, so that the file alone would lack the last games. */
function mergeAndClose(sqlite: DatabaseSyncInstance): void {
  try {
    sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // On a full disk, say. The log stays, and the next start reads it.
  }
  sqlite.close();
}

/** SQLite does not wait for every lock, such as the one that switches a new file to WAL. */
async function whenFree<T>(patience: number, work: () => T): Promise<Awaited<T>> {
  const deadline = performance.now() + patience;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!failedWith(error, 'busy') || performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

async function setUp(sqlite: DatabaseSyncInstance, path: string): Promise<Upgrade | undefined> {
  const session: Session = {
    run: async (sql) => sqlite.exec(sql),
    read: async <Row>(sql: string) => sqlite.prepare(sql).all() as Row[],
    async isSetUp() {
      const tables = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
      if (tables.length > 0 && !tables.some(({ name }) => name === 'hangman'))
        throw new Error('it belongs to another program');
      return tables.length > 0;
    },
  };
  sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}`);
  await whenFree(LOCK_WAIT, async () => {
    // The format is checked before anything is written, so that a database that is not ours stays as it is.
    await readState(session);
    sqlite.exec(`${DURABLE}; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; ${ROOMY}`);
  });
  let copied: number | undefined;
  const upgrade = await migrate({
    ...session,
    keepCopy(format) {
      copied = format;
      return copyBeforeUpgrade(path, format);
    },
    async alone(work) {
      await whenFree(MIGRATION_PATIENCE, () => sqlite.exec('BEGIN IMMEDIATE'));
      try {
        const result = await work(session);
        sqlite.exec('COMMIT');
        return result;
      } catch (error) {
        // Before the lock goes: the next node to take it makes a copy of the same name.
        if (copied) dropPendingCopy(path, copied);
        if (sqlite.isTransaction) sqlite.exec('ROLLBACK');
        throw error;
      }
    },
  });
  keepPendingCopies(path);
  return upgrade;
}

export async function openSqlite(path: string): Promise<Database> {
  const sqlite = connect(path);
  const upgrade = await setUp(sqlite, path).catch((error) => {
    sqlite.close();
    throw error;
  });
  const prepared = new Map<string, StatementSyncInstance>();
  let closed = false;

  function prepare(sql: string): StatementSyncInstance {
    const statement = prepared.get(sql) ?? sqlite.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }

  function run([sql, ...values]: Statement): boolean {
    return prepare(sql).run(...values).changes > 0;
  }

  function runWrite({ statements: [first, ...rest] }: PendingWrite): boolean {
    const changed = first !== undefined && run(first);
    if (changed) rest.forEach(run);
    return changed;
  }

  function rollBack(): void {
    // A statement that failed can keep its error, so none is used again.
    prepared.clear();
    if (!closed && sqlite.isTransaction) sqlite.exec('ROLLBACK');
  }

  /** One commit, and so one disk sync, serves all the writes that are waiting. */
  function commit(batch: PendingWrite[]): void {
    try {
      run(['BEGIN IMMEDIATE']);
      const results = batch.map(runWrite);
      run(['COMMIT']);
      for (const [index, pending] of batch.entries()) pending.resolve(results[index] === true);
    } catch (error) {
      rollBack();
      // A fault in one write's own statements must not fail its neighbours, whereas a full disk fails them all.
      const oneToBlame = batch.length > 1 && failedWith(error, 'constraint', 'error', 'mismatch', 'tooBig');
      for (const pending of batch) oneToBlame ? commit([pending]) : pending.reject(new Unavailable(error));
    }
  }

  const writes = batches(commit);

  return {
    now: "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
    upgrade,
    outsideWrites: ['PRAGMA data_version'],
    async read<Row>(...[sql, ...values]: Statement) {
      try {
        return prepare(sql).all(...values) as Row[];
      } catch (error) {
        prepared.delete(sql);
        throw new Unavailable(error);
      }
    },
    write: (...statements) => new Promise((resolve, reject) => writes.add({ statements, resolve, reject })),
    async close() {
      if (closed) return;
      writes.flush();
      closed = true;
      mergeAndClose(sqlite);
    },
  };
}
