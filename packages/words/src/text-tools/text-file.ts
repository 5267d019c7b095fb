import { isAscii } from 'node:buffer';
import { Refusal } from '@hangman/engine';
import iconv from 'iconv-lite';
import { streamBytes } from '../files.ts';
import { asBuffer, decode, type Encoding, findEncoding } from '../import/encoding.ts';
import { KINDS } from '../import/kinds.ts';
import { looksBinary, nameBinary } from '../import/signature.ts';

const PIECE_BYTES = 64 * 1024;

/** A pipe may trickle, and a guess needs enough to go on. */
async function* fullPieces(path: string): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const piece of streamBytes(path)) {
    held.push(piece);
    size += piece.length;
    if (size < PIECE_BYTES) continue;
    yield held.length === 1 ? asBuffer(piece) : Buffer.concat(held);
    [held, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(held);
}

export interface Piece {
  /** As in the file, less a byte-order mark. */
  bytes: Buffer;
  text: string;
  encoding: Encoding;
}

function refuseUnlessText(head: Buffer, { name }: Encoding, path: string): void {
  const kind = nameBinary(head) ?? (looksBinary(decode(head, name)) ? KINDS['kind.binary'] : undefined);
  if (kind) throw new Refusal('unsupported_format', `${path} is ${kind}, not plain text.`);
}

/** A text file of any size, piece by piece. Its encoding is settled at the first byte beyond ASCII. */
export async function* streamText(path: string, chosen?: string): AsyncGenerator<Piece> {
  let encoding: Encoding | undefined;
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let undecided: Buffer = Buffer.alloc(0);
  const settle = (bytes: Buffer, found: Encoding): Piece => {
    encoding = found;
    decoder ??= iconv.getDecoder(found.name, { stripBOM: false });
    return { bytes, text: decoder.write(bytes), encoding };
  };
  for await (const bytes of fullPieces(path)) {
    if (encoding && decoder) yield settle(bytes, encoding);
    else if (undecided.length > 0) {
      const both = Buffer.concat([undecided, bytes]);
      yield settle(both, { ...findEncoding(both), mark: 0 });
    } else {
      const found = encoding ?? findEncoding(bytes, chosen);
      if (!encoding) refuseUnlessText(bytes, found, path);
      encoding = found;
      if (chosen !== undefined || found.mark > 0 || found.name.startsWith('utf-16'))
        yield settle(bytes.subarray(found.mark), found);
      else if (isAscii(bytes)) yield { bytes, text: bytes.toString('latin1'), encoding };
      // The piece may end inside its only accented letter, so the next one is heard too.
      else undecided = bytes;
    }
  }
  if (!decoder && undecided.length > 0) yield settle(undecided, { ...findEncoding(undecided), mark: 0 });
  const rest = decoder?.end();
  if (rest && encoding) yield { bytes: Buffer.alloc(0), text: rest, encoding };
}
