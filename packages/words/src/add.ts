import { appendFile } from 'node:fs/promises';
import { alphabetOf, type Result, readPhrase } from '@hangman/engine';
import { explainFileError } from './files.ts';
import type { ReadOptions } from './reader/reading.ts';

/**
 * Appends phrases to a list, creating it if need be. Each gets the phrase as kept or why it was turned
 * down. A file that cannot be added to is a Refusal.
 */
export async function addEntries(
  path: string,
  phrases: readonly string[],
  options: ReadOptions = {},
): Promise<Result<string>[]> {
  const results = phrases.map((phrase) => readPhrase(phrase, alphabetOf(options.language ?? 'en')));
  await appendFile(path, results.map((read) => (read.ok ? `${read.value}\n` : '')).join('')).catch(
    (error) => {
      throw explainFileError(error, 'write', path);
    },
  );
  return results;
}
