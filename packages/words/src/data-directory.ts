import envPaths from 'env-paths';

/** Where the default database and the player's own list are kept. It may not exist yet. */
export function dataDirectory(): string {
  return envPaths('hangman', { suffix: '' }).data;
}
