import { findProgram, missingPrograms } from './programs.ts';
import { run } from './shell.js';

const filters = process.argv.slice(2);
// A filter names the tests that are wanted, slow or not.
const withExtras = filters.length > 0 || process.env.EXTRAS === '1';
const playwright = ['test', '--config', 'apps/web/playwright.config.ts'];

/** The slow tests, a line each: Vitest files named `*.extra.test.ts`, and browser tests tagged `@extra`. */
function listExtras(): string[] {
  const linesOf = (tool: string, args: string[]) =>
    run(tool, args, ['ignore', 'pipe', 'inherit']).split('\n');
  return [
    ...linesOf('vitest', ['list', '--filesOnly', '.extra.test.']),
    ...linesOf('playwright', [...playwright, '--list', '--grep', '@extra', '--pass-with-no-tests']),
  ].filter((line) => /\.(test|spec)\.ts/.test(line));
}

run('vitest', ['run', ...filters, ...(withExtras ? [] : ['--exclude', '**/*.extra.test.*'])]);
if (filters.length === 0 && findProgram('HANGMAN_BROWSER')) {
  run('playwright', [...playwright, ...(withExtras ? [] : ['--grep-invert', '@extra'])]);
}

const extras = withExtras ? [] : listExtras();
if (extras.length > 0) {
  console.log('These slow tests were left to .ci/run. To run them too, use EXTRAS=1 npm test.');
  for (const line of extras) console.log(`  ${line.trim()}`);
}

const skipped = missingPrograms();
for (const sentence of skipped) console.error(sentence);
if (skipped.length > 0 && process.env.CI) {
  console.error('In CI a skipped test is a failure.');
  process.exitCode = 1;
}
