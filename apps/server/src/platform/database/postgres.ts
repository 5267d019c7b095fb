import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { Unavailable } from '../refusals.ts';
import type { Database, Statement, Upgrade } from './database.ts';
import { MIGRATION_PATIENCE, migrate, type Session } from './migrate.ts';
import { PostgresChannel } from './postgres-channel.ts';
import { Connections } from './postgres-connections.ts';
import { explainTls, urlForDriver } from './postgres-tls.ts';

const SET_UP_LOCK = 1894;
const CLOSE_WITHIN = 1_000;

async function onOneClient<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls its transaction back.
    client.release(true);
    throw error;
  }
}

async function setUp(connections: Connections): Promise<Upgrade | undefined> {
  const pool = connections.pool(1, MIGRATION_PATIENCE);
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
      alone: (work) =>
        onOneClient(pool, async (client) => {
          await client.query('BEGIN');
          await client.query(`SELECT pg_advisory_xact_lock(${SET_UP_LOCK})`);
          const result = await work(sessionOn(client));
          await client.query('COMMIT');
          return result;
        }),
    });
  } finally {
    await pool.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  const connections = new Connections(urlForDriver(url));
  const upgrade = await setUp(connections).catch((error) => Promise.reject(explainTls(error)));
  const pool = connections.pool(10);
  const channel = new PostgresChannel(connections);

  async function close(): Promise<void> {
    // A silent connection never answers a goodbye.
    const ended = Promise.all([pool.end(), channel.close()]);
    await Promise.race([ended, sleep(CLOSE_WITHIN, undefined, { ref: false })]);
    connections.drop();
  }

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

  async function write([first, ...rest]: Statement[]): Promise<boolean> {
    if (!first) return false;
    if (rest.length === 0) return Boolean((await query(pool, first)).rowCount);
    return onOneClient(pool, async (client) => {
      await client.query('BEGIN');
      const changed = Boolean((await query(client, first)).rowCount);
      // These leave together. If one fails, PostgreSQL passes over the others and takes COMMIT as ROLLBACK.
      const { stream } = client.connection;
      stream.cork();
      const sent = [...(changed ? rest : []).map((each) => query(client, each)), client.query('COMMIT')];
      stream.uncork();
      await Promise.all(sent);
      return changed;
    });
  }

  function fail(error: unknown): never {
    connections.noteFault(error);
    throw new Unavailable(error);
  }

  const rowsOf = (...statement: Statement) => query(pool, statement).then(({ rows }) => rows, fail);

  return {
    now: 'CAST(EXTRACT(EPOCH FROM now()) * 1000 AS BIGINT)',
    upgrade,
    channel,
    read: rowsOf,
    write: (...statements) => write(statements).catch(fail),
    writeReturning: rowsOf,
    close,
  };
}
