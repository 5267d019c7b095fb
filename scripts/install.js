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

/** Large, and not needed to play. */
const ON_REQUEST = ['bench', 'structure'];

/**
 * Installs the workspace.
 * @param {string[]} requested which of the large parts to install too
 */
export function install(...requested) {
  const leftOut = ON_REQUEST.filter((name) => !requested.includes(name));
  const filter = leftOut.flatMap((name) => ['--filter', `!@hangman/${name}`]);
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  whenChanged(['pnpm-lock.yaml'], ['node_modules/.installed', ...requested].join('-'), () =>
    // Progress goes to standard error: `npm pack` prints its result on standard output.
    pnpm(['install', ...flags, ...filter], ['ignore', 2, 2]),
  );
}
