import { Command } from 'commander';
import { addKill } from './kill/command.ts';
import { addSolverBench } from './solver/command.ts';
import { addSpeed } from './speed/command.ts';
import { addUpload } from './upload.ts';

const program = new Command('npm run bench --').description('Measures Hangman.');

addKill(program);
addSolverBench(program);
addSpeed(program);
addUpload(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  // Clients that are still trying to connect would keep the process alive.
  process.exit(1);
}
