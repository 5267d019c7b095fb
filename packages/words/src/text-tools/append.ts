import {
  accept,
  alphabetOf,
  type Entry,
  Refusal,
  type Result,
  readPhrase,
  reject,
  tidy,
} from '@hangman/engine';
import { decode, encode, findEncoding } from '../import/encoding.ts';
import { identityOf } from '../import/entry-text.ts';
import { csvCell } from '../import/formats/write-csv.ts';
import { interpret } from '../import/interpret.ts';
import { hasMarker } from '../import/markers.ts';
import { inEnglish } from '../import/read.ts';
import type { Reading, ReadOptions } from '../import/reading.ts';

/** A list file as it would be with the phrases accepted so far. */
interface Draft {
  bytes: Buffer;
  reading: Reading | undefined;
  options: ReadOptions;
}

const FIXED_FORMATS: Record<string, string> = {
  xlsx: 'an Excel workbook',
  json: 'JSON',
  kvtml: 'a KVTML file',
};

async function readDraft(bytes: Buffer, options: ReadOptions): Promise<Draft> {
  const reading = await interpret(bytes, options).then(inEnglish, (error: unknown) => {
    if (error instanceof Refusal && error.code === 'empty') return undefined;
    throw error;
  });
  return { bytes, reading, options };
}

function isSpreadsheet({ name = '' }: ReadOptions): boolean {
  return /\.(csv|tsv|tab)$/i.test(name);
}

/** A phrase as a line of this file. The careful form is the less pretty, and leaves no room for guessing. */
function writeLine(phrase: string, { reading, options }: Draft, careful: boolean): string {
  if (reading ? reading.format === 'table' : isSpreadsheet(options)) {
    const cell = csvCell(phrase, reading?.separator);
    const written = careful && !cell.startsWith('"') ? `"${cell}"` : cell;
    const roles = reading?.columns.map(({ role }) => role) ?? ['phrase'];
    const cells = roles.map((_, column) => (column === roles.indexOf('phrase') ? written : ''));
    if (cells.length === 1 && reading?.separator && !isSpreadsheet(options)) cells.push('');
    return cells.join(reading?.separator);
  }
  const risky = /^[#\\]/.test(phrase) || hasMarker(phrase) || (reading && reading.format !== 'lines');
  return careful || risky ? `\\${phrase}` : phrase;
}

function sameEntry(a: Entry, b: Entry | undefined): boolean {
  return a.phrase === b?.phrase && a.clue === b.clue && a.category === b.category;
}

const UPSETS = reject('changes_reading', 'Adding it would change how the file is read.');

/** The draft with the phrases at its end, if it then reads as before plus exactly those. */
async function tryAdding(phrases: readonly string[], draft: Draft, careful: boolean): Promise<Result<Draft>> {
  const { name: encoding, mark } = findEncoding(draft.bytes, draft.options.encoding);
  const text = decode(draft.bytes.subarray(mark), encoding);
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = phrases.map((phrase) => writeLine(phrase, draft, careful) + ending).join('');
  const lacking = [...new Set(lines)].find((sign) => decode(encode(sign, encoding), encoding) !== sign);
  if (lacking) {
    return reject(
      'not_in_encoding',
      `The file's encoding, ${encoding}, has no ${lacking}: save the file as UTF-8 first.`,
    );
  }
  const opening = text === '' || /[\r\n]/.test(text.slice(-1)) ? '' : ending;
  const bytes = Buffer.concat([draft.bytes, encode(opening + lines, encoding)]);
  let next: Draft;
  try {
    next = await readDraft(bytes, draft.options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === 'too_large' ? reject(error.code, 'The file is full.') : UPSETS;
  }
  const before = draft.reading?.entries ?? [];
  const { entries = [], skipped = [] } = next.reading ?? {};
  if (!before.every((entry, index) => sameEntry(entry, entries[index]))) return UPSETS;
  const added = entries.slice(before.length);
  if (added.length === phrases.length && phrases.every((phrase, index) => added[index]?.phrase === phrase))
    return accept(next);
  const newlySkipped = added.length === 0 && skipped.length > (draft.reading?.skipped.length ?? 0);
  return newlySkipped ? reject('unplayable', skipped.at(-1)?.reason ?? '') : UPSETS;
}

/** Each try reads the whole file, so phrases go in together and are halved only around one that fails. */
async function addAll(
  phrases: readonly string[],
  draft: Draft,
  results: Map<string, Result<string>>,
): Promise<Draft> {
  if (phrases.length === 0) return draft;
  let tried = await tryAdding(phrases, draft, false);
  if (!tried.ok && phrases.length > 1) {
    const half = Math.ceil(phrases.length / 2);
    return addAll(phrases.slice(half), await addAll(phrases.slice(0, half), draft, results), results);
  }
  if (!tried.ok) tried = await tryAdding(phrases, draft, true);
  for (const phrase of phrases) results.set(phrase, tried.ok ? accept(phrase) : tried);
  return tried.ok ? tried.value : draft;
}

/** Turns down what is wrong in any language, and what the list has already. */
function screen(typed: readonly string[], reading: Reading | undefined): Result<string>[] {
  const identity = (phrase: string) => identityOf(phrase, reading?.language ?? 'en');
  const known = new Set(reading?.entries.map(({ phrase }) => identity(phrase)));
  return typed.map((text) => {
    const read = readPhrase(text, alphabetOf('en'));
    // Whether a letter is foreign depends on the language, which the new entry may change.
    if (!read.ok && read.error.code !== 'foreign_letter') return read;
    const phrase = tidy(text);
    if (known.has(identity(phrase))) return reject('duplicate', 'It is already in the list.');
    known.add(identity(phrase));
    return accept(phrase);
  });
}

/** The bytes to append to a list file for these phrases, and the answer for each. */
export async function planAppend(bytes: Buffer, typed: readonly string[], options: ReadOptions) {
  const { name = '' } = options;
  const byName = FIXED_FORMATS[name.slice(name.lastIndexOf('.') + 1).toLowerCase()];
  const draft = await readDraft(bytes, options);
  const fixed = draft.reading ? FIXED_FORMATS[draft.reading.format] : byName;
  if (typeof fixed === 'string') {
    throw new Refusal(
      'cannot_append',
      `Cannot add to ${name}: it is ${fixed}, and only text and CSV files can be added to.`,
    );
  }
  const screened = screen(typed, draft.reading);
  const answers = new Map<string, Result<string>>();
  const final = await addAll(
    screened.flatMap((read) => (read.ok ? [read.value] : [])),
    draft,
    answers,
  );
  const results = screened.map((read) => (read.ok ? (answers.get(read.value) ?? read) : read));
  return { addition: final.bytes.subarray(bytes.length), results };
}
