// The least that a durable server must do: the bare one, with each move on disk before anyone is told of it.
import { DatabaseSync } from '@photostructure/sqlite';
import { batches, gapWhenBusy } from '../../../../server/src/platform/batches.ts';
import { DURABLE } from '../../../../server/src/platform/database/sqlite-driver.ts';
import { serveBare } from './bare.ts';

const sqlite = new DatabaseSync('floor.db');
sqlite.exec(`PRAGMA journal_mode = WAL; ${DURABLE};
  CREATE TABLE games (code TEXT PRIMARY KEY, doc TEXT NOT NULL)`);
// The driver closes a database that only its statements refer to.
process.on('exit', () => sqlite.close());
const begin = sqlite.prepare('BEGIN IMMEDIATE');
const update = sqlite.prepare('UPDATE games SET doc = ? WHERE code = ?');
const insert = sqlite.prepare('INSERT INTO games (doc, code) VALUES (?, ?)');
const commit = sqlite.prepare('COMMIT');

// Paced as Hangman's are, so that neither gains by waiting longer.
const writes = batches<{ row: string[]; kept(): void }>((batch) => {
  begin.run();
  for (const { row } of batch) if (update.run(...row).changes === 0) insert.run(...row);
  commit.run();
  for (const { kept } of batch) kept();
}, gapWhenBusy);

serveBare((code, game, kept) => writes.add({ row: [JSON.stringify(game), code], kept }));
