import type { Command } from 'commander';
import { databaseOption } from './shared/database-option.ts';
import { printable } from './shared/printable.ts';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy the SQLite database, also while the server runs')
    .argument('<file>', 'where to write the copy; it must not exist yet')
    .addOption(databaseOption())
    .action(async (file: string, flags: { db?: string }) => {
      const { backUp, defaultDatabase } = await import('@hangman/server');
      await backUp(flags.db || defaultDatabase(), file);
      console.log(printable(`Saved the backup as ${file}.`));
    });
}
