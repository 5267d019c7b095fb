import { access, appendFile, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Result } from '@hangman/engine';
import { explainFileError, readBytes } from '../files.ts';
import { MOST_FILE_BYTES, type ReadOptions } from '../import/reading.ts';

export interface OpenList {
  /** The file's encoding, if its bytes do not prove it. */
  guessedEncoding: string | undefined;
  /** Each phrase gets itself as kept, or why it was turned down. */
  add(phrases: readonly string[]): Promise<Result<string>[]>;
}

/** Reads a list once, to append to it. A file that cannot be added to is a Refusal. */
export async function openForAdding(path: string, options: ReadOptions = {}): Promise<OpenList> {
  const { startAppending } = await import('./append.ts');
  const cannotWrite = (error: unknown) => {
    throw explainFileError(error, 'write', path);
  };
  const sizeNow = async () => (await stat(path).catch(() => undefined))?.size;
  let size: number | undefined;
  async function open() {
    size = await sizeNow();
    await access(size === undefined ? `${dirname(path)}/` : path, constants.W_OK).catch(cannotWrite);
    const bytes = size === undefined ? Buffer.alloc(0) : await readBytes(path, MOST_FILE_BYTES);
    return startAppending(bytes, { ...options, name: path, mostBytes: MOST_FILE_BYTES });
  }
  let list = await open();
  return {
    guessedEncoding: list.guessedEncoding,
    async add(phrases) {
      // Another program has written to it meanwhile.
      if ((await sizeNow()) !== size) list = await open();
      const planned = phrases.map(list.plan);
      const addition = Buffer.concat(planned.flatMap((each) => (each.ok ? each.value.bytes : [])));
      if (addition.length > 0) {
        await appendFile(path, addition).catch(cannotWrite);
        size = (size ?? 0) + addition.length;
      }
      return planned.map((each) => (each.ok ? { ok: true, value: each.value.phrase } : each));
    },
  };
}

/** Appends phrases to a list, creating it if need be. */
export async function addEntries(path: string, phrases: readonly string[], options: ReadOptions = {}) {
  return (await openForAdding(path, options)).add(phrases);
}
