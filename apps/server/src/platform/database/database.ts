type Value = string | number | null;

/** SQL that both databases understand, with `?` for each value. */
export type Statement = [sql: string, ...values: Value[]];

/** What opening a database of an older format did. */
export interface Upgrade {
  from: number;
  /** The file that keeps the database as it was. */
  copy?: string;
}

/** Carries JSON of any size to every other node, in order. What a node is not listening for, it misses. */
export interface Channel {
  hear: (message: unknown) => void;
  readonly listening: boolean;
  send(message: unknown): void;
  /** Begins to listen, or makes sure that it still does. A fault is thrown as Unavailable. */
  check(): Promise<void>;
}

/** The little that differs between SQLite and PostgreSQL. A fault is thrown as Unavailable. */
export interface Database {
  /** An expression for the database's own time in milliseconds, on which all nodes agree. */
  now: string;
  /** Absent where the database cannot carry messages between nodes. */
  channel?: Channel;
  /** Gives a `data_version` that changes whenever another process has written, where the database can. */
  outsideWrites?: Statement;
  upgrade?: Upgrade;
  read<Row>(...statement: Statement): Promise<Row[]>;
  /**
   * Runs all of the statements or none, and answers once they are on disk. If the first changes no row, the
   * rest are left out and the answer is false.
   */
  write(...statements: Statement[]): Promise<boolean>;
  /** Runs one statement in PostgreSQL's own SQL, and gives the rows that it returns once it is on disk. */
  writeReturning?: <Row>(...statement: Statement) => Promise<Row[]>;
  close(): Promise<void>;
}

/** `rows` is a table, with any condition on it. */
export async function countOf(db: Database, rows: string, ...values: Value[]): Promise<number> {
  const [row] = await db.read<{ count: number }>(`SELECT COUNT(*) AS count FROM ${rows}`, ...values);
  return row?.count ?? 0;
}
