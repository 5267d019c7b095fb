import type { Refusal } from '@hangman/engine';
import { binaryKind, type Kind, looksBinary } from '../wording/kinds.ts';
import { decode, type Encoding, findEncoding, getDecoder } from './encoding.ts';

/** How much of a text of any size its encoding is found from. */
const HEAD_BYTES = 8 * 1024 * 1024;

export interface Piece {
  bytes: Uint8Array;
  text: string;
  encoding: Encoding;
}

/** A text of any size, piece by piece. `refuse` words the refusal of what is not text. */
export async function* decodePieces(
  source: AsyncGenerator<Uint8Array<ArrayBuffer>>,
  chosen: string | undefined,
  refuse: (kind: Kind) => Refusal,
): AsyncGenerator<Piece> {
  try {
    const first: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size < HEAD_BYTES; size += first.at(-1)?.length ?? 0) {
      const next = await source.next();
      if (next.done) break;
      first.push(next.value);
    }
    const head = new Uint8Array(await new Blob(first).arrayBuffer());
    const encoding = findEncoding(head, chosen);
    const kind = binaryKind(head);
    if (kind || looksBinary(decode(head.subarray(0, 8192), encoding.name)))
      throw refuse(kind ?? 'kind.binary');
    const decoder = getDecoder(encoding.name);
    for (const pieces of [first, source]) {
      for await (const bytes of pieces) yield { bytes, text: decoder.write(bytes as never), encoding };
    }
    yield { bytes: new Uint8Array(), text: decoder.end() ?? '', encoding };
  } finally {
    await source.return(undefined);
  }
}
