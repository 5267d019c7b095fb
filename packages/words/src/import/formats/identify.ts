import { decode, type Encoding, findEncoding } from '../bytes/encoding.ts';
import { binaryKind, kindAmong, looksBinary, MARKUP } from '../bytes/kinds.ts';
import { isOneAlphabet } from '../entries/language.ts';
import { ask, type Job, note, refuseKind } from '../job.ts';
import type { Format } from '../reading.ts';
import { isFilled, type Source } from '../table.ts';
import { refusal, say } from '../wording/sentences.ts';
import { readText } from './text.ts';

// "[sic]" and "{name}" are phrases; JSON goes on with a quote, a bracket, a comment or a new line.
const JSON_START = /^(\{\s*["}/]|\[\s*["{[\]/]|[[{][ \t]*\n|\[\s*(null|\d+)\s*,|(\/\/.*\n\s*)+[[{])/;
const COMMONEST = 'windows-1252';
const MOST_ENCODINGS_OFFERED = 4;
/** What no word has: a control, a sign such as ± or ¼ against a letter, an accented capital within, four accents running. */
const NO_WORD =
  /(?!\s)[\p{Cc}\uFFFD]|\p{L}(?![ -~°®™€´])[\p{S}\p{No}¿¡‡‰†¶§]|(?![ -~°´])[\p{S}\p{No}]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|[À-ÿ]{4}/u;

function structuredFormat(text: string, job: Job): Format | undefined {
  const { name = '' } = job.options;
  const head = text.trimStart().slice(0, 2000);
  if (head.startsWith('<') && (/<(!DOCTYPE )?kvtml/.test(head) || /\.kvtml$/i.test(name))) return 'kvtml';
  const markup = head.startsWith('<') && kindAmong(MARKUP, head);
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

/** The detector's guess is in doubt if several of its encodings make words, but not the same ones. */
function askEncoding(bytes: Uint8Array, { name, others }: Encoding, job: Job): string {
  const from = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 100) & ~3;
  const all = [[name, true] as const, [COMMONEST, true] as const, ...others].map(([encoding, close], at) => {
    const text = decode(bytes.subarray(from, from + 100_000), encoding).slice(0, 20_000);
    const letters = [...new Set(text.match(/[^\P{L}a-zA-Z]/gu))].join('');
    return { encoding, close, text, worded: !NO_WORD.test(text) && (at < 2 || isOneAlphabet(letters)) };
  });
  const worded = all.some(({ worded, close }) => worded && close) ? all.filter(({ worded }) => worded) : all;
  // Only a close rival puts the commonest in doubt.
  const plausible = worded.filter(({ close }) => close || worded[0]?.text !== all[1]?.text);
  const answers = plausible
    .filter(({ text }, at) => plausible.findIndex((other) => other.text === text) === at)
    .slice(0, MOST_ENCODINGS_OFFERED)
    .map(({ encoding }) => ({ label: say('answer.encoding', encoding), options: { encoding } }));
  if (answers.length > 1) ask(job, { about: 'encoding', question: say('doubt.encoding'), answers });
  const encoding = plausible[0]?.encoding ?? name;
  note(job, say('note.encoding', encoding));
  return encoding;
}

/** Finds out what the bytes are, by their content before their name, and reads them into tables. */
export async function readSource(bytes: Uint8Array, job: Job): Promise<Source & { encoding: string }> {
  const binary = binaryKind(bytes);
  if (binary === 'kind.zipped')
    return { ...(await (await import('./xlsx.ts')).readXlsx(bytes, job)), encoding: 'utf-8' };
  if (binary) throw refuseKind(job, binary);
  const chosen = job.options.encoding;
  const found = findEncoding(bytes, chosen);
  const encoding = found.guessed ? askEncoding(bytes, found, job) : found.name;
  const text = cleanUp(decode(bytes, encoding));
  if (!isFilled(text)) throw refusal('empty', job.subject);
  if (looksBinary(text))
    throw chosen ? refusal('malformed.encoding', job.subject, encoding) : refuseKind(job, 'kind.binary');
  const format = job.options.format ?? structuredFormat(text, job);
  if (format === 'xlsx') throw refusal('malformed.not_workbook', job.subject);
  if (format === 'json') return { ...(await import('./json.ts')).readJson(text, job), encoding };
  if (format === 'kvtml') return { ...(await import('./kvtml.ts')).readKvtml(text, job), encoding };
  return { ...readText(text, job), encoding };
}
