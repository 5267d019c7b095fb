import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { databaseOption } from './shared/database-option.ts';
import { wholeNumber } from './shared/options.ts';
import { printable } from './shared/printable.ts';

const USUALLY_KEPT = 14;

const namesFolder = (path: string) =>
  /[\\/]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());

async function backup(target: string, { db, keep }: { db?: string; keep?: number }): Promise<void> {
  const { backUp, backUpInto, defaultDatabase } = await import('@hangman/server');
  const database = db || defaultDatabase();
  if (keep === undefined && !namesFolder(target)) {
    await backUp(database, target);
    return console.log(printable(`Saved the backup as ${target}.`));
  }
  const { saved, deleted } = await backUpInto(database, target, keep ?? USUALLY_KEPT);
  console.log(printable(`Saved the backup as ${saved}.`));
  for (const name of deleted) console.log(printable(`Deleted the old backup ${name}.`));
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy the SQLite database, also while the server runs')
    .argument('<target>', 'a folder for dated copies, or a file that does not exist yet')
    .addOption(databaseOption())
    .option(
      '--keep <number>',
      `how many dated copies to keep in the folder (default: ${USUALLY_KEPT})`,
      wholeNumber(1, 100_000),
    )
    .action(backup);
}
