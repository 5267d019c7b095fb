import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addAdd } from './add.ts';
import { addBackup } from './backup.ts';
import { addCheck } from './check.ts';
import { addDeleteList } from './delete-list.ts';
import { addNumber } from './number.ts';
import { addPlay } from './play/command.ts';
import { addRate } from './rate.ts';
import { addServe } from './serve/command.ts';
import { printable } from './shared/printable.ts';
import { addStats } from './stats.ts';
import { addSuggest } from './suggest/command.ts';

const program = new Command('hangman')
  .description('Hangman in the browser and in the terminal.')
  .version(version, '--version', 'print the version')
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(`${printable(text.trim())}\n`) });

addServe(program);
addPlay(program);
addCheck(program);
addAdd(program);
addNumber(program);
addStats(program);
addSuggest(program);
addRate(program);
addBackup(program);
addDeleteList(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`Could not write the output: ${error.message}.`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(printable(error instanceof Error ? error.message : String(error)));
    process.exitCode = 1;
  }
}
