import type { Command } from 'commander';
import { databaseOption } from './shared/database-option.ts';
import { printable } from './shared/printable.ts';

export function addDeleteList(program: Command): void {
  program
    .command('delete-list')
    .description('delete a list that someone uploaded, also while the server runs')
    .argument('<list>', 'its id, or a link to it')
    .addOption(databaseOption())
    .action(async (idOrLink: string, flags: { db?: string }) => {
      const { deleteList, defaultDatabase } = await import('@hangman/server');
      const { name, size } = await deleteList(flags.db || defaultDatabase(), idOrLink);
      console.log(printable(`Deleted "${name}" (${size} ${size === 1 ? 'entry' : 'entries'}).`));
    });
}
