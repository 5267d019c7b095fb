import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import envPaths from 'env-paths';

/** Where the default database and the player's own list are kept. It may not exist yet. */
export function dataDirectory(): string {
  return envPaths('hangman', { suffix: '' }).data;
}

/** Makes a folder and its parents. Node's recursive mkdir never returns for a path under /proc. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}
