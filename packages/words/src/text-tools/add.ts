import { existsSync } from 'node:fs';
import { access, appendFile, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Result } from '@hangman/engine';
import { explainFileError, readBytes } from '../files.ts';
import { MOST_FILE_BYTES, type ReadOptions } from '../import/reading.ts';

/**
 * Appends phrases to a list, creating it if need be. Each gets the phrase as kept or why it was turned
 * down. A file that cannot be added to is a Refusal, even when there are no phrases.
 */
export async function addEntries(
  path: string,
  phrases: readonly string[],
  options: ReadOptions = {},
): Promise<Result<string>[]> {
  const cannotWrite = (error: unknown) => {
    throw explainFileError(error, 'write', path);
  };
  const exists = existsSync(path);
  await access(exists ? path : `${dirname(path)}/`, constants.W_OK).catch(cannotWrite);
  const bytes = exists ? await readBytes(path, MOST_FILE_BYTES) : Buffer.alloc(0);
  const { planAppend } = await import('./append.ts');
  const { addition, results } = await planAppend(bytes, phrases, {
    ...options,
    name: path,
    mostBytes: MOST_FILE_BYTES,
  });
  if (addition.length > 0) await appendFile(path, addition).catch(cannotWrite);
  return results;
}
