import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

// Flags of the npm command that started us, which must not steer the installs that we start.
const INHERITED = /^npm_config_(global|location|prefix|dry_run|omit|production|json|install_links|force)$/i;

function environment() {
  const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name) && !/^path$/i.test(name));
  const PATH = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(kept), PATH };
}

/**
 * Runs a tool in the repository's root, and ends this process if the tool fails. Gives its output if piped.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function run(command, args, stdio = 'inherit') {
  const options = { cwd: root, env: environment(), stdio };
  // On Windows the tools are .cmd files, which only a shell can start, and a shell takes one line.
  const { status, error, stdout } =
    process.platform === 'win32'
      ? spawnSync([command, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true })
      : spawnSync(command, args, options);
  if (error) console.error(`Could not run ${command}: ${error.message}.`);
  if (status !== 0) process.exit(status ?? 1);
  return String(stdout ?? '');
}
