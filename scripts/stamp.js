import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

const NOT_INPUT = new Set(['node_modules', 'generated', 'test', 'e2e', 'test-results', 'bench']);

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesOf(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_INPUT.has(name));
  return names.sort().flatMap((name) => filesOf(join(path, name)));
}

/**
 * Does the work unless the inputs, Node and the platform are as they were when it last succeeded.
 * @param {string[]} inputs files and folders, from the repository's root
 * @param {string} stamp the file that remembers them
 * @param {() => void} work
 */
export function whenChanged(inputs, stamp, work) {
  // An install leaves out the native packages that do not suit them.
  const hash = createHash('sha256').update([process.version, process.platform, process.arch].join());
  for (const file of inputs.flatMap((input) => filesOf(join(root, input)))) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}
