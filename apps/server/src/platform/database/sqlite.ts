import { accessSync, closeSync, constants, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeFolder } from '@hangman/words';
import Sqlite from 'libsql';
import { Unavailable } from '../refusals.ts';
import type { Database, Statement } from './database.ts';
import { checkFormat, TABLES } from './migrations.ts';

/** A commit costs as much as several moves, so a busy server leaves this many milliseconds between two. */
const COMMIT_GAP = 2;
const LOCK_WAIT = 2000;

interface Job {
  statements: Statement[];
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

function tablesOf(sqlite: Sqlite.Database): unknown[] {
  return sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
}

/** Reads the format before anything is written, so that a database that is not ours stays as it is. */
function inspect(sqlite: Sqlite.Database): void {
  const tables = tablesOf(sqlite);
  if (tables.length === 0) return;
  if (!tables.includes('hangman')) throw new Error('it belongs to another program');
  checkFormat(sqlite.prepare('SELECT format FROM hangman').pluck().all()[0]);
}

function connect(path: string): Sqlite.Database {
  // The system names the cause where SQLite only says that it cannot open the file.
  makeFolder(dirname(path));
  closeSync(openSync(path, 'a', 0o600));
  if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
  accessSync(dirname(path), constants.W_OK);
  const sqlite = new Sqlite(path);
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}`);
    inspect(sqlite);
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    sqlite.exec('BEGIN IMMEDIATE');
    if (tablesOf(sqlite).length === 0) sqlite.exec(TABLES);
    sqlite.exec('COMMIT');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** SQLite does not wait for the lock that switches a new file to WAL, which two servers may want at once. */
async function connectWhenFree(path: string): Promise<Sqlite.Database> {
  const deadline = performance.now() + LOCK_WAIT;
  for (;;) {
    try {
      return connect(path);
    } catch (error) {
      const locked = error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';
      if (!locked || performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  const sqlite = await connectWhenFree(path);
  const prepared = new Map<string, Sqlite.Statement>();
  let jobs: Job[] = [];
  let closed = false;
  let flushedAt = 0;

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

  function runJob({ statements: [first, ...rest] }: Job): boolean {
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
  function commit(batch: Job[]): void {
    try {
      run(['BEGIN IMMEDIATE']);
      const results = batch.map(runJob);
      run(['COMMIT']);
      for (const [index, job] of batch.entries()) job.resolve(results[index] === true);
    } catch (error) {
      rollBack();
      // One job's broken constraint must not fail its neighbours.
      const oneToBlame = batch.length > 1 && /constraint/i.test(String(error));
      for (const job of batch) oneToBlame ? commit([job]) : job.reject(new Unavailable(error));
    }
  }

  function flush(): void {
    const batch = jobs;
    jobs = [];
    flushedAt = performance.now();
    if (batch.length > 0) commit(batch);
  }

  function flushSoon(): void {
    const wait = Math.floor(flushedAt + COMMIT_GAP - performance.now());
    if (wait > 0) setTimeout(flush, wait);
    else setImmediate(flush);
  }

  return {
    now: "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
    outsideWrites: ['PRAGMA data_version'],
    async read<Row>(...[sql, ...values]: Statement) {
      try {
        return prepare(sql).all(values) as Row[];
      } catch (error) {
        prepared.delete(sql);
        throw new Unavailable(error);
      }
    },
    write: (...statements) =>
      new Promise((resolve, reject) => {
        if (jobs.push({ statements, resolve, reject }) === 1) flushSoon();
      }),
    async close() {
      flush();
      closed = true;
      sqlite.close();
    },
  };
}
