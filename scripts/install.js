import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';
import { whenChanged } from './stamp.js';

/**
 * Runs the pinned pnpm, which npm fetches on first use.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} [stdio]
 */
export function pnpm(args, stdio) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  run('npm', ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...args], stdio);
}

/** Installs the workspace. The benchmarks' peers are large, so they come only on request. */
export function install({ bench = false } = {}) {
  const filter = bench ? [] : ['--filter', '!@hangman/bench'];
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  whenChanged(['pnpm-lock.yaml'], `node_modules/.installed${bench ? '-bench' : ''}`, () =>
    // Progress goes to standard error: `npm pack` prints its result on standard output.
    pnpm(['install', ...flags, ...filter], ['ignore', 2, 2]),
  );
}
