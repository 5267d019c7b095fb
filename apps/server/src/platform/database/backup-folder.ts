import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';

/** Lists the copies that were written to its folder, oldest first. A name alone would not prove a file ours. */
const LEDGER = '.hangman-backups.json';

const ledgerSchema = z.array(
  z.object({ name: z.string(), database: z.string(), bytes: z.number(), modified: z.number() }),
);
type Copy = z.infer<typeof ledgerSchema>[number];

function describe(folder: string, name: string, database: string): Copy {
  const { size, mtimeMs } = statSync(join(folder, name));
  return { name, database, bytes: size, modified: mtimeMs };
}

function readLedger(folder: string): Copy[] {
  const path = join(folder, LEDGER);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '[]';
  try {
    return ledgerSchema.parse(JSON.parse(text));
  } catch {
    throw new Error(`${path} is damaged, so delete it, and the earlier copies when you no longer need them`);
  }
}

function writeLedger(folder: string, copies: Copy[]): void {
  const partial = join(folder, `${LEDGER}.${process.pid}`);
  writeFileSync(partial, JSON.stringify(copies), { mode: 0o600, flush: true });
  renameSync(partial, join(folder, LEDGER));
}

/** A copy that someone has renamed, replaced or changed is theirs from then on. */
function untouchedCopies(folder: string): Copy[] {
  const names = new Set(readdirSync(folder));
  return readLedger(folder).filter(({ name, database, bytes, modified }) => {
    const found = names.has(name) ? describe(folder, name, database) : undefined;
    return found?.bytes === bytes && found.modified === modified;
  });
}

/** Such as `hangman-2026-03-01T033000Z.db`: it has no colon, which Windows forbids. */
export function datedName(folder: string, database: string): string {
  const stem = `${parse(database).name}-${new Date().toISOString().replace(/:|\.\d+/g, '')}`;
  let name = `${stem}.db`;
  for (let number = 2; existsSync(join(folder, name)); number++) name = `${stem}_${number}.db`;
  return name;
}

/** Notes a new copy of a database, and deletes all but its last `keep`. Gives the names of those deleted. */
export function keepLast(keep: number, folder: string, name: string, database: string): string[] {
  const copies = [...untouchedCopies(folder), describe(folder, name, database)];
  writeLedger(folder, copies);
  const old = copies.filter((copy) => copy.database === database).slice(0, -keep);
  for (const copy of old) rmSync(join(folder, copy.name), { force: true });
  return old.map((copy) => copy.name);
}
