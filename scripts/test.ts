import { findProgram, missingPrograms } from './programs.ts';
import { run } from './shell.js';

const filters = process.argv.slice(2);

run('vitest', ['run', ...filters]);
if (filters.length === 0 && findProgram('HANGMAN_BROWSER')) {
  run('playwright', ['test', '--config', 'apps/web/playwright.config.ts']);
}

const skipped = missingPrograms();
for (const sentence of skipped) console.error(sentence);
if (skipped.length > 0 && process.env.CI) {
  console.error('In CI a skipped test is a failure.');
  process.exitCode = 1;
}
