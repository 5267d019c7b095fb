import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@hangman/engine';
import { explainFileError } from '../files.ts';
import { streamText } from './text-file.ts';

/** Numbers the lines of a text that arrives in pieces, keeping their endings. */
function createNumberer(): (piece: string) => string {
  let line = 0;
  let last = '\n';
  return (piece) =>
    piece.replace(/[^\r\n]+|[\r\n]/g, (part) => {
      const starts = last === '\n' || (last === '\r' && part !== '\n');
      last = part;
      return starts ? `${++line} ${part}` : part;
    });
}

/** The text of a file with each line numbered, piece by piece. */
export async function* numberedText(path: string, encoding?: string): AsyncGenerator<string> {
  const number = createNumberer();
  for await (const { text } of streamText(path, encoding)) yield number(text);
}

async function* numberedBytes(path: string, chosen?: string): AsyncGenerator<Uint8Array> {
  const { encode } = await import('../import/bytes/encoding.ts');
  const number = createNumberer();
  let first = true;
  for await (const { bytes, text, encoding } of streamText(path, chosen)) {
    const mark = encode('\uFEFF', encoding.name);
    const marked = first && encoding.name.startsWith('utf') && mark.equals(bytes.subarray(0, mark.length));
    if (marked) yield mark;
    first = false;
    const body = Buffer.from(bytes.subarray(marked ? mark.length : 0));
    // Where digits and line ends are ASCII the other bytes pass untouched, so a wrong guess does no harm.
    yield /^utf-(16|32)/.test(encoding.name)
      ? encode(number(text), encoding.name)
      : Buffer.from(number(body.toString('latin1')), 'latin1');
  }
}

/** Links and differently spelt paths can name one file. */
async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

/** Copies a text file with each line numbered, in its own encoding and line endings. */
export async function numberFile(path: string, out: string, encoding?: string): Promise<void> {
  if (await isSameFile(path, out)) {
    throw new Refusal(
      'same_file',
      `Cannot write ${out}: it is the file being read, so give the copy another name.`,
    );
  }
  const pieces = numberedBytes(path, encoding);
  // The copy is opened only once the original has proved readable.
  const first = await pieces.next();
  async function* all() {
    if (!first.done) yield first.value;
    yield* pieces;
  }
  await pipeline(all, createWriteStream(out)).catch((error: unknown) => {
    throw explainFileError(error, 'write', out);
  });
}
