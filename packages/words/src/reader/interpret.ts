import { type Alphabet, alphabetOf, findLanguage, Refusal } from '@hangman/engine';
import { type Candidate, pickCandidates } from './candidates.ts';
import { createCollector } from './entries.ts';
import { readSource } from './identify.ts';
import { guessLanguage } from './language.ts';
import { label, layOut } from './layout.ts';
import { FORMATS, MOST_UPLOAD_BYTES, type Reading, type ReadOptions } from './reading.ts';
import { type Job, refuse, type Source, type Table } from './source.ts';

function chooseAlphabet(candidates: readonly Candidate[][], { language }: Source, job: Job): Alphabet {
  if (job.options.language !== undefined) return alphabetOf(job.options.language);
  const declared = language && findLanguage(language);
  if (declared) {
    job.notes.push(`The file gives its language as ${declared.name}.`);
    return alphabetOf(declared.code);
  }
  if (language)
    job.notes.push(`The file gives its language as "${label(language)}", which has no keyboard of its own.`);
  const { code, name } = guessLanguage(candidates.flatMap((table) => table.map(({ phrase }) => phrase)));
  job.notes.push(`Going by its letters, the list gets the ${name} keyboard.`);
  return alphabetOf(code);
}

function pickTable(table: Table, source: Source, whole: Job) {
  const job = { ...whole, notes: [] };
  const layout = layOut(table, job);
  const { columns, title, rows } = layout;
  const sheet = source.tables.length > 1 ? table.name : undefined;
  return { ...pickCandidates(layout, source, job), columns, title, firstLine: rows[0]?.line, sheet, job };
}

/** The rows end here, so that their memory is free again before the entries are made. */
async function pickTables(bytes: Uint8Array, job: Job) {
  const source = await readSource(bytes, job);
  return {
    source: { ...source, tables: [] },
    tables: source.tables.map((table) => pickTable(table, source, job)),
  };
}

function startJob(bytes: Uint8Array, options: ReadOptions): Job {
  const { name, mostBytes = MOST_UPLOAD_BYTES, format } = options;
  const job = { options, mostBytes, subject: name || 'The list', notes: [] };
  if (bytes.length > mostBytes) {
    throw refuse(
      job,
      'too_large',
      `is larger than the ${Math.round(mostBytes / 2 ** 20)} MB that a list may have`,
    );
  }
  if (format !== undefined && !FORMATS.includes(format)) {
    throw new Refusal(
      'unknown_format',
      `There is no format "${format}": choose one of ${FORMATS.join(', ')}.`,
    );
  }
  return job;
}

/** How the bytes read, even if nothing in them can be played. */
export async function interpret(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const job = startJob(bytes, options);
  const { source, tables } = await pickTables(bytes, job);
  const alphabet = chooseAlphabet(
    tables.map(({ candidates }) => candidates),
    source,
    job,
  );
  const { entries, skipped, collect } = createCollector(alphabet);
  for (const table of tables) {
    collect(table.candidates, table.job, table.sheet);
    job.notes.push(
      ...table.job.notes.map((note) => (table.sheet ? `Sheet "${table.sheet}": ${note}` : note)),
    );
  }
  const { encoding, format, separator, sheets } = source;
  const [first] = tables;
  const title = label(source.title ?? first?.title ?? '');
  const columned = format === 'table' || format === 'xlsx' || (first?.columns.length ?? 0) > 1;
  return {
    encoding,
    language: alphabet.language.code,
    format,
    ...(title && { title }),
    ...(separator && { separator }),
    ...(sheets && { sheets }),
    ...(first?.firstLine && { firstLine: first.firstLine }),
    columns: columned ? (first?.columns ?? []) : [],
    markers: tables.some(({ markers }) => markers),
    notes: job.notes,
    skipped,
    entries,
  };
}
