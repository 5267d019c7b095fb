/** What a migration runs on. Its SQL takes no parameters. */
export interface Script {
  run(sql: string): Promise<unknown>;
  read<Row>(sql: string): Promise<Row[]>;
}

type Value = string | number | null;

const ROWS_AT_ONCE = 500;

export const literal = (value: Value) =>
  typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);

/** `into` is a table with its columns. */
export async function insertRows(script: Script, into: string, rows: Value[][]): Promise<void> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const values = rows.slice(from, from + ROWS_AT_ONCE).map((row) => `(${row.map(literal)})`);
    await script.run(`INSERT INTO ${into} VALUES ${values}`);
  }
}

/** A table's rows, a few at a time, each lot with the SQL that picks its ids. */
export async function* lotsOf<Row extends { id: string }>(script: Script, table: string) {
  for (let after = ''; ; ) {
    const rows = await script.read<Row>(
      `SELECT * FROM ${table} WHERE id > ${literal(after)} ORDER BY id LIMIT 20`,
    );
    const last = rows.at(-1);
    if (!last) return;
    yield { rows, among: `IN (${rows.map(({ id }) => literal(id))})` };
    after = last.id;
  }
}
