import { decode, type Encoding, findEncoding } from './encoding.ts';
import { readPlain } from './formats/plain.ts';
import type { Format } from './reading.ts';
import { refusal, say } from './sentences.ts';
import { binaryKind, looksBinary, markupKind } from './signature.ts';
import { isFilled, type Job, refuseKind, type Source } from './source.ts';

// "[sic]" and "{name}" are phrases; JSON goes on with a quote, a bracket, a comment or a new line.
const JSON_START = /^(\{\s*["}/]|\[\s*["{[\]/]|[[{][ \t]*\n|\[\s*(null|\d+)\s*,|(\/\/.*\n\s*)+[[{])/;

function guessStructured(text: string, job: Job): Format | undefined {
  const { name = '' } = job.options;
  const head = text.trimStart().slice(0, 2000);
  if (head.startsWith('<') && (/<(!DOCTYPE )?kvtml/.test(head) || /\.kvtml$/i.test(name))) return 'kvtml';
  const markup = markupKind(head);
  if (markup) throw refuseKind(job, markup);
  return JSON_START.test(head) || /\.(jsonl?|ndjson)$/i.test(name) ? 'json' : undefined;
}

/** Evens out line ends, and drops the Ctrl-Z that ends a DOS text and the fence around a pasted block. */
function cleanUp(text: string): string {
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return whole.replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n').replace(/^```\w*$/gm, '');
}

function noteEncoding({ name, guessed }: Encoding, job: Job): void {
  if (guessed) job.notes.push(say('note.encoding', name));
}

async function readText(text: string, job: Job): Promise<Source> {
  const format = job.options.format ?? guessStructured(text, job);
  if (format === 'xlsx') throw refusal('malformed.not_workbook', job.subject);
  if (format === 'json') return (await import('./formats/json.ts')).readJson(text, job);
  if (format === 'kvtml') return (await import('./formats/kvtml.ts')).readKvtml(text, job);
  return readPlain(text, job);
}

/** Finds out what the bytes are, by their content before their name, and reads them into rows. */
export async function readSource(bytes: Uint8Array, job: Job): Promise<Source & { encoding: string }> {
  const binary = binaryKind(bytes);
  if (binary === 'kind.zipped')
    return { ...(await (await import('./formats/xlsx.ts')).readXlsx(bytes, job)), encoding: 'utf-8' };
  if (binary) throw refuseKind(job, binary);
  const encoding = findEncoding(bytes, job.options.encoding);
  const text = cleanUp(decode(bytes.subarray(encoding.mark), encoding.name));
  if (!isFilled(text)) throw refusal('empty', job.subject);
  if (looksBinary(text)) {
    throw job.options.encoding
      ? refusal('malformed.encoding', job.subject, encoding.name)
      : refuseKind(job, 'kind.binary');
  }
  noteEncoding(encoding, job);
  return { ...(await readText(text, job)), encoding: encoding.name };
}
