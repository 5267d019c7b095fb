import { Refusal } from '@hangman/engine';
import { streamBytes } from '../files.ts';
import type { Piece } from '../import/bytes/stream.ts';
import { KINDS } from '../import/wording/kinds.ts';

/** A text file of any size, piece by piece. */
export async function* streamText(path: string, chosen?: string): AsyncGenerator<Piece> {
  const { decodePieces } = await import('../import/bytes/stream.ts');
  yield* decodePieces(
    streamBytes(path),
    chosen,
    (kind) => new Refusal('unsupported_format', `${path} is ${KINDS[kind]}, not plain text.`),
  );
}
