import { decode, findEncoding } from '../bytes/encoding.ts';
import { recordsIn } from '../guesses/records.ts';
import { type Job, note, refuseKind } from '../job.ts';
import type { Format } from '../reading.ts';
import { isFilled, MOST_COLUMNS, type Source } from '../table.ts';
import { binaryKind, type Kind, kindAmong, looksBinary, MARKUP } from '../wording/kinds.ts';
import { refusal, say } from '../wording/sentences.ts';
import { readDocument, readWorkbook } from './office.ts';
import { readText } from './text.ts';

// "[sic]" and "{name}" are phrases; JSON goes on with a quote, a bracket, a comment or a new line.
const JSON_START = /^(\{\s*["}/]|\[\s*["{[\]/]|[[{][ \t]*\n|\[\s*(null|\d+)\s*,|(\/\/.*\n\s*)+[[{])/;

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

async function readJson(text: string, job: Job): Promise<Source> {
  const root = (await import('../parsers/json.ts')).parseTree(text, job);
  if (!root) throw refusal('nothing_playable.no_entries', job.subject);
  const { table, width, unread, about } = recordsIn(root);
  if (width > MOST_COLUMNS) throw refusal('too_large.parts', job.subject, MOST_COLUMNS, 'fields');
  note(job, say('note.format', 'JSON'));
  note(job, say('note.unread'), unread);
  return { format: 'json', tables: [table], ...about };
}

async function readBinary(bytes: Uint8Array, binary: Kind, job: Job): Promise<Source> {
  if (binary === 'kind.xls') return readWorkbook(bytes, job, 'xls');
  if (binary !== 'kind.zipped') throw refuseKind(job, binary);
  const { kind, charts } = await (await import('../parsers/zip.ts')).checkArchive(bytes, job);
  return kind === 'kind.docx'
    ? readDocument(bytes, job)
    : readWorkbook(bytes, job, kind ? 'ods' : 'xlsx', charts);
}

/** Finds out what the bytes are, by their content before their name, and reads them into tables. */
export async function readSource(bytes: Uint8Array, job: Job): Promise<Source & { encoding: string }> {
  const binary = binaryKind(bytes);
  if (binary) return { ...(await readBinary(bytes, binary, job)), encoding: 'utf-8' };
  const chosen = job.options.encoding;
  const { name: encoding, guessed } = findEncoding(bytes, chosen);
  if (guessed) note(job, say('note.encoding', encoding));
  const text = cleanUp(decode(bytes, encoding));
  if (!isFilled(text)) throw refusal('empty', job.subject);
  if (looksBinary(text))
    throw chosen ? refusal('malformed.encoding', job.subject, encoding) : refuseKind(job, 'kind.binary');
  const format = job.options.format ?? structuredFormat(text, job);
  if (format === 'xlsx') throw refusal('malformed.not_workbook', job.subject);
  if (format === 'json') return { ...(await readJson(text, job)), encoding };
  if (format === 'kvtml') return { ...(await import('../parsers/kvtml.ts')).readKvtml(text, job), encoding };
  return { ...readText(text, job), encoding };
}
