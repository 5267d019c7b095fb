import { Refusal } from '@hangman/engine';
import { createTextCounter, type TextStatistics } from '@hangman/words/text';
import { listsText } from '../../../locales/lists.ts';
import { reader } from '../../../locales/reader.ts';
import { statsText } from '../../../locales/stats.ts';

export interface CountedFile {
  statistics: TextStatistics;
  encoding: string;
  guessed: boolean;
  /** Whether some bytes meant nothing in the encoding. */
  garbled: boolean;
}

interface Watcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Small enough to be counted between two frames. */
const PIECE = 256 * 1024;

async function* piecesOf(file: File): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    for (let from = 0; from < file.size; from += PIECE) {
      yield new Uint8Array(await file.slice(from, from + PIECE).arrayBuffer());
    }
  } catch {
    throw new Refusal('unreadable', listsText.source.unreadable(file.name));
  }
}

/** Counts a file of any size here in the browser, piece by piece, so that the page stays alive. */
export async function countFile(
  file: File,
  chosen: string | undefined,
  { signal, onProgress }: Watcher,
): Promise<CountedFile> {
  const { decodePieces } = await import('@hangman/words/decoding');
  const counter = createTextCounter();
  const found = { encoding: 'utf-8', guessed: false, garbled: false };
  let done = 0;
  const pieces = decodePieces(
    piecesOf(file),
    chosen,
    (kind) => new Refusal('unsupported_format', statsText.stats.notText(reader[kind])),
  );
  for await (const piece of pieces) {
    signal.throwIfAborted();
    counter.add(piece.text);
    found.encoding = piece.encoding.name;
    found.guessed = piece.encoding.guessed;
    found.garbled ||= piece.text.includes('\uFFFD');
    done += piece.bytes.length;
    onProgress(done / (file.size || 1));
  }
  return { ...found, statistics: counter.finish() };
}
