import { accessSync, closeSync, constants, openSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@hangman/words';
import type Sqlite from 'libsql';
import { codeOf } from '../cause.ts';
import { Unavailable } from '../refusals.ts';
import type { Database, Statement, Upgrade } from './database.ts';
import { groupCommits } from './group-commits.ts';
import { MIGRATION_PATIENCE, migrate, readState, type Session } from './migrate.ts';
import { keepCopy } from './sqlite-copy.ts';
import { DURABLE, loadDriver } from './sqlite-driver.ts';

const LOCK_WAIT = 2000;

interface PendingWrite {
  statements: Statement[];
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

function connect(path: string): Sqlite.Database {
  const Driver = loadDriver();
  // The system names the cause where SQLite only says that it cannot open the file.
  makeFolder(dirname(path));
  closeSync(openSync(path, 'a', 0o600));
  if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
  accessSync(dirname(path), constants.W_OK);
  return new Driver(path);
}

/** The driver's own close leaves the write-ahead log unmerged, so that the file alone would lack the last games. */
function mergeAndClose(sqlite: Sqlite.Database): void {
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
      if (codeOf(error) !== 'SQLITE_BUSY' || performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

async function setUp(sqlite: Sqlite.Database, path: string): Promise<Upgrade | undefined> {
  const session: Session = {
    run: async (sql) => sqlite.exec(sql),
    read: async <Row>(sql: string) => sqlite.prepare(sql).all() as Row[],
    async isSetUp() {
      const tables = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
      if (tables.length > 0 && !tables.includes('hangman')) throw new Error('it belongs to another program');
      return tables.length > 0;
    },
  };
  sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}`);
  await whenFree(LOCK_WAIT, async () => {
    // The format is checked before anything is written, so that a database that is not ours stays as it is.
    await readState(session);
    sqlite.exec(`${DURABLE}; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON`);
  });
  let copy: string | undefined;
  return migrate({
    ...session,
    keepCopy(format) {
      copy = keepCopy(path, format);
      return copy;
    },
    async alone(work) {
      await whenFree(MIGRATION_PATIENCE, () => sqlite.exec('BEGIN IMMEDIATE'));
      try {
        const result = await work(session);
        sqlite.exec('COMMIT');
        return result;
      } catch (error) {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        // The database is as it was, and a supervisor's retries must not fill the disk with copies of it.
        if (copy) rmSync(copy);
        throw error;
      }
    },
  });
}

export async function openSqlite(path: string): Promise<Database> {
  const sqlite = connect(path);
  const upgrade = await setUp(sqlite, path).catch((error) => {
    sqlite.close();
    throw error;
  });
  const prepared = new Map<string, Sqlite.Statement>();
  let closed = false;

  function prepare(sql: string): Sqlite.Statement {
    // The driver ends the process if it is used after closing.
    if (closed) throw new Error('The database is closed.');
    const statement = prepared.get(sql) ?? sqlite.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }

  function run([sql, ...values]: Statement): boolean {
    return prepare(sql).run(values).changes > 0;
  }

  function runWrite({ statements: [first, ...rest] }: PendingWrite): boolean {
    const changed = first !== undefined && run(first);
    if (changed) rest.forEach(run);
    return changed;
  }

  function rollBack(): void {
    // A statement that failed can keep its error, so none is used again.
    prepared.clear();
    if (!closed && sqlite.inTransaction) sqlite.exec('ROLLBACK');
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
      const oneToBlame = batch.length > 1 && /^SQLITE_(CONSTRAINT|ERROR|MISMATCH|TOOBIG)/.test(codeOf(error));
      for (const pending of batch) oneToBlame ? commit([pending]) : pending.reject(new Unavailable(error));
    }
  }

  const writes = groupCommits(commit);

  return {
    now: "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
    upgrade,
    outsideWrites: ['PRAGMA data_version'],
    async read<Row>(...[sql, ...values]: Statement) {
      try {
        return prepare(sql).all(values) as Row[];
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
