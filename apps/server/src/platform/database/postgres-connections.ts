import pg from 'pg';

// In milliseconds
const CONNECT_WITHIN = 4_000;
const ANSWER_WITHIN = 6_000;
const QUIET = 2_000;

/**
 * PostgreSQL's own settings, which hold when a node has fallen silent and can do nothing about its locks. The
 * first frees them, the second frees its backends, and the rest serve if it vanishes in the middle of a statement.
 */
const AGAINST_SILENCE = {
  idle_in_transaction_session_timeout: '2s',
  idle_session_timeout: '30s',
  tcp_keepalives_idle: '3',
  tcp_keepalives_interval: '1',
  tcp_keepalives_count: '3',
  tcp_user_timeout: '6s',
};

/** A query that its node has given up on must not stay in line for a lock, and then take it. */
const AGAINST_WAITING = { lock_timeout: '3s', statement_timeout: '5s' };

// Not sent on connecting, which poolers refuse. A setting that an older PostgreSQL lacks is passed over.
const APPLY_SETTINGS = `
  SELECT set_config(key, value, false) FROM json_each_text($1) WHERE current_setting(key, true) IS NOT NULL`;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** The pools of one node. What silences one connection, a failover or a firewall, has usually silenced the rest. */
export class Connections {
  private readonly answeredAt = new Map<pg.Client, number>();

  constructor(private readonly url: string) {}

  /** With `patience`, its queries may wait and run for that many milliseconds. */
  pool(max: number, patience?: number): pg.Pool {
    const settings = JSON.stringify({ ...AGAINST_SILENCE, ...(patience ? {} : AGAINST_WAITING) });
    const pool = new pg.Pool({
      connectionString: this.url,
      max,
      types,
      connectionTimeoutMillis: CONNECT_WITHIN,
      query_timeout: patience ?? ANSWER_WITHIN,
      keepAlive: true,
      pipeline: true,
      onConnect: (client) => {
        this.track(client as pg.Client);
        return client.query(APPLY_SETTINGS, [settings]);
      },
    });
    // A broken connection fails its query too. As an event without a listener it would end the process.
    pool.on('error', () => {});
    pool.on('release', (error, client) => {
      if (!error) this.answered(client);
    });
    return pool;
  }

  answered(client: pg.ClientBase): void {
    if (this.answeredAt.has(client as pg.Client)) this.answeredAt.set(client as pg.Client, performance.now());
  }

  /** After a query has timed out, drops each connection that has been quiet too, rather than try them one by one. */
  noteFault(error: unknown): void {
    if (error instanceof Error && error.message === 'Query read timeout') this.drop(QUIET);
  }

  /** Drops the connections that have not answered for so many milliseconds. */
  drop(quiet = 0): void {
    for (const [client, at] of this.answeredAt) {
      if (performance.now() - at >= quiet) client.connection.stream.destroy();
    }
  }

  private track(client: pg.Client): void {
    this.answeredAt.set(client, performance.now());
    client.on('error', () => {}).once('end', () => this.answeredAt.delete(client));
  }
}
