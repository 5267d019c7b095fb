import { ask } from '../ask.ts';
import { decode, type Encoding, findEncoding } from '../bytes/encoding.ts';
import { binaryKind, looksBinary, markupKind } from '../bytes/signature.ts';
import { type Job, refuseKind } from '../job.ts';
import type { Format } from '../reading.ts';
import { isFilled, type Source } from '../table.ts';
import { refusal, say } from '../wording/sentences.ts';
import { readText } from './text.ts';

// "[sic]" and "{name}" are phrases; JSON goes on with a quote, a bracket, a comment or a new line.
const JSON_START = /^(\{\s*["}/]|\[\s*["{[\]/]|[[{][ \t]*\n|\[\s*(null|\d+)\s*,|(\/\/.*\n\s*)+[[{])/;
const MOST_ENCODINGS_OFFERED = 4;

function structuredFormat(text: string, job: Job): Format | undefined {
  const { name = '' } = job.options;
  const head = text.trimStart().slice(0, 2000);
  if (head.startsWith('<') && (/<(!DOCTYPE )?kvtml/.test(head) || /\.kvtml$/i.test(name))) return 'kvtml';
  const markup = markupKind(head);
  if (markup) throw refuseKind(job, markup);
  if (JSON_START.test(head) || /\.(jsonl?|ndjson)$/i.test(name)) return 'json';
  // A YAML file without keys is a list with bullets.
  if (/\.ya?ml$/i.test(name) && /^[^#\n]*:( |$)/m.test(head)) throw refuseKind(job, 'kind.yaml');
  return undefined;
}

/** Evens out line ends, and drops the Ctrl-Z that ends a DOS text and the fence around a pasted block. */
function cleanUp(text: string): string {
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return whole.replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n').replace(/^```\w*$/gm, '');
}

/** Offers the commonest encoding and the likeliest, as far as they give different letters. */
function doubtEncoding(bytes: Uint8Array, { name, others }: Encoding, job: Job): void {
  const sample = bytes
    .subarray(0, 1_000_000)
    .filter((byte) => byte >= 0x80)
    .subarray(0, 1000);
  const names = [name, 'windows-1252', ...others];
  const texts = names.map((each) => decode(sample, each));
  const different = names.filter((_, index) => texts.indexOf(texts[index] ?? '') === index);
  const answers = different
    .slice(0, MOST_ENCODINGS_OFFERED)
    .map((encoding) => ({ label: say('answer.encoding', encoding), options: { encoding } }));
  job.notes.push(say('note.encoding', name));
  if (answers.length > 1) ask(job, 'encoding', say('doubt.encoding'), answers);
}

/** Finds out what the bytes are, by their content before their name, and reads them into tables. */
export async function readSource(bytes: Uint8Array, job: Job): Promise<Source & { encoding: string }> {
  const binary = binaryKind(bytes);
  if (binary === 'kind.zipped')
    return { ...(await (await import('./xlsx.ts')).readXlsx(bytes, job)), encoding: 'utf-8' };
  if (binary) throw refuseKind(job, binary);
  const chosen = job.options.encoding;
  const found = findEncoding(bytes, chosen);
  const encoding = found.name;
  const text = cleanUp(decode(bytes, encoding));
  if (!isFilled(text)) throw refusal('empty', job.subject);
  if (looksBinary(text))
    throw chosen ? refusal('malformed.encoding', job.subject, encoding) : refuseKind(job, 'kind.binary');
  if (found.guessed || (!chosen && text.includes('\uFFFD'))) doubtEncoding(bytes, found, job);
  const format = job.options.format ?? structuredFormat(text, job);
  if (format === 'xlsx') throw refusal('malformed.not_workbook', job.subject);
  if (format === 'json') return { ...(await import('./json.ts')).readJson(text, job), encoding };
  if (format === 'kvtml') return { ...(await import('./kvtml.ts')).readKvtml(text, job), encoding };
  return { ...readText(text, job), encoding };
}
