import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { Unavailable } from '../refusals.ts';
import type { Database, Statement, Upgrade } from './database.ts';
import { MIGRATION_PATIENCE, migrate, type Session } from './migrate.ts';

const SET_UP_LOCK = 1894;
const PATIENCE = 4_000;

const ADAPTER_TABLE = `
  CREATE TABLE socket_io_attachments (id BIGSERIAL UNIQUE, created_at TIMESTAMPTZ DEFAULT NOW(), payload BYTEA)`;

function createPool(connectionString: string, max: number, queryTimeout = PATIENCE * 2): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: queryTimeout,
  });
  // A broken connection fails its query too. As an event without a listener it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** The adapter never gives back a LISTEN connection that broke, which would use up its pool. */
function reclaimBrokenClients(pool: pg.Pool): void {
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) => {
    client.on('end', () => setImmediate(() => lent.has(client) && client.release(true)));
  });
}

async function transact<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls the transaction back.
    client.release(true);
    throw error;
  }
}

async function setUp(url: string): Promise<Upgrade | undefined> {
  const pool = createPool(url, 1, MIGRATION_PATIENCE);
  const sessionOn = (on: pg.Pool | pg.PoolClient): Session => ({
    run: (sql) => on.query(sql),
    read: async (sql) => (await on.query(sql)).rows,
    async isSetUp() {
      const sql = "SELECT 1 FROM pg_tables WHERE tablename = 'hangman' AND schemaname = current_schema()";
      return (await on.query(sql)).rowCount === 1;
    },
  });
  try {
    return await migrate({
      ...sessionOn(pool),
      ownTables: ADAPTER_TABLE,
      alone: (work) =>
        transact(pool, async (client) => {
          await client.query(`SELECT pg_advisory_xact_lock(${SET_UP_LOCK})`);
          return work(sessionOn(client));
        }),
    });
  } finally {
    await pool.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  const upgrade = await setUp(url);
  const pool = createPool(url, 10);
  const messages = createPool(url, 3);
  reclaimBrokenClients(messages);
  // A connection that is still being made could hold the end up for ever.
  const close = async () => {
    await Promise.race([
      Promise.all([pool.end(), messages.end()]),
      sleep(PATIENCE, undefined, { ref: false }),
    ]);
  };

  const prepared = new Map<string, { name: string; text: string }>();
  function query(on: pg.Pool | pg.PoolClient, [sql, ...values]: Statement): Promise<pg.QueryResult> {
    let place = 0;
    const known = prepared.get(sql) ?? {
      name: `q${prepared.size}`,
      text: sql.replace(/\?/g, () => `$${++place}`),
    };
    prepared.set(sql, known);
    return on.query({ ...known, values });
  }

  async function runAll(on: pg.Pool | pg.PoolClient, [first, ...rest]: Statement[]): Promise<boolean> {
    if (!first || !(await query(on, first)).rowCount) return false;
    for (const statement of rest) await query(on, statement);
    return true;
  }

  function fail(error: unknown): never {
    throw new Unavailable(error);
  }

  return {
    now: 'CAST(EXTRACT(EPOCH FROM now()) * 1000 AS BIGINT)',
    upgrade,
    adapter: () => createAdapter(messages),
    read: (...statement) => query(pool, statement).then(({ rows }) => rows, fail),
    write: (...statements) =>
      (statements.length > 1
        ? transact(pool, (client) => runAll(client, statements))
        : runAll(pool, statements)
      ).catch(fail),
    close,
  };
}
