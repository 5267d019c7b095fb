import { createReadStream } from 'node:fs';
import { Refusal } from '@hangman/engine';

const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EBUSY: 'another program has it open',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
};

/** Turns the system's complaint about a file into one sentence. Any other error is left as it is. */
export function explainFileError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const missing = verb === 'read' ? 'there is no such file' : 'its folder does not exist';
  const cause = error.code === 'ENOENT' ? missing : CAUSES[String(error.code)];
  return new Refusal(
    `cannot_${verb}`,
    `Cannot ${verb} ${path}: ${cause ?? `the system reports ${error.code}`}.`,
  );
}

/** A file's bytes, piece by piece. */
export async function* streamBytes(path: string): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw explainFileError(error, 'read', path);
  }
}

/** Stops once there are more than `enough`, as a pipe or a device tells no size beforehand. */
export async function readBytes(path: string, enough: number): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of streamBytes(path)) {
    pieces.push(piece);
    size += piece.length;
    if (size > enough) break;
  }
  return Buffer.concat(pieces);
}
