import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const bin = fileURLToPath(new URL('../../../bin/hangman.js', import.meta.url));

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command to its end, with its data directory inside `cwd`. */
export function hangman(args, { input = '', cwd = scratch(), env = {} } = {}) {
  return spawnSync(process.execPath, [bin, ...args], {
    input,
    cwd,
    env: { ...process.env, HOME: cwd, XDG_DATA_HOME: join(cwd, 'data'), ...env },
    encoding: 'utf8',
    timeout: 50_000,
  });
}

/** For a test with open connections, which would not notice them close while it stood still. */
export function hangmanBeside(args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
