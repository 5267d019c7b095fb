import { Refusal } from '@hangman/engine';
import { binaryKind, createTextCounter, looksBinary, type TextStatistics } from '@hangman/words/text';
import { text } from '../../locales/index.ts';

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

async function pieceOf(file: File, from: number): Promise<Uint8Array> {
  const bytes = await file
    .slice(from, from + PIECE)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal('unreadable', text.source.unreadable(file.name));
    });
  return new Uint8Array(bytes);
}

/** UTF-16 shows by its mark or, since alphabets lie low in Unicode, by every second byte being tiny. */
function wideEncoding(head: Uint8Array): string | undefined {
  const isTiny = (parity: number) =>
    head.filter((byte, at) => at % 2 === parity && byte < 7).length > head.length / 4;
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (isTiny(0) === isTiny(1)) return undefined;
  return isTiny(1) ? 'utf-16le' : 'utf-16be';
}

async function countAs(file: File, encoding: string, { signal, onProgress }: Watcher) {
  const counter = createTextCounter();
  const decoder = new TextDecoder(encoding);
  let [broken, sound] = [0, 0];
  for (let from = 0; from < file.size; from += PIECE) {
    const piece = decoder.decode(await pieceOf(file, from), { stream: from + PIECE < file.size });
    signal.throwIfAborted();
    counter.add(piece);
    broken += piece.match(/\uFFFD/g)?.length ?? 0;
    sound += piece.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0;
    onProgress(from / file.size);
  }
  return { statistics: counter.finish(), encoding, garbled: broken > 0, mostlyBroken: broken > sound };
}

/** Counts a file of any size here in the browser, piece by piece, so that the page stays alive. */
export async function countFile(
  file: File,
  chosen: string | undefined,
  watcher: Watcher,
): Promise<CountedFile> {
  const head = await pieceOf(file, 0);
  const encoding = chosen ?? wideEncoding(head) ?? 'utf-8';
  const kind = binaryKind(head);
  if (kind || (!chosen && looksBinary(new TextDecoder(encoding).decode(head))))
    throw new Refusal(
      'unsupported_format',
      text.stats.notText(file.name, text.sentences[kind ?? 'kind.binary']),
    );
  const counted = await countAs(file, encoding, watcher);
  if (chosen || encoding !== 'utf-8' || !counted.mostlyBroken) return { ...counted, guessed: false };
  return { ...(await countAs(file, 'windows-1252', watcher)), guessed: true };
}
