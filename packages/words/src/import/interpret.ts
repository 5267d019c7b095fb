import { alphabetOf, type Sentence } from '@hangman/engine';
import { label, layOut } from './columns/layout.ts';
import { candidatesOf, samplePhrases } from './entries/candidates.ts';
import { startCollecting } from './entries/collect.ts';
import { chooseLanguage } from './entries/language.ts';
import { readSource } from './formats/identify.ts';
import { type Job, onSheet, subjectOf } from './job.ts';
import { FORMATS, MOST_UPLOAD_BYTES, type Reading, type ReadOptions } from './reading.ts';
import { ASSUMPTIONS } from './wording/doubts.ts';
import { refusal } from './wording/sentences.ts';

function startJob(bytes: Uint8Array, options: ReadOptions): Job {
  const { mostBytes = MOST_UPLOAD_BYTES, format, assume } = options;
  const subject = subjectOf(options);
  if (bytes.length > mostBytes) throw refusal('too_large.file', subject, Math.round(mostBytes / 2 ** 20));
  if (format !== undefined && !FORMATS.includes(format))
    throw refusal('unknown_format', format, [...FORMATS]);
  const unknown = assume
    ?.split(',')
    .find((each) => !ASSUMPTIONS.some((known) => known === each.replace(/^no-/, '')));
  if (unknown !== undefined) throw refusal('bad_assumption', unknown, [...ASSUMPTIONS]);
  return { options, mostBytes, subject, notes: [], doubts: [] };
}

/** Bytes to tables, tables to the roles of their columns, and those to entries, even if there are none. */
export async function interpret(bytes: Uint8Array, options: ReadOptions): Promise<Reading<Sentence>> {
  const job = startJob(bytes, options);
  const source = await readSource(bytes, job);
  const shared = source.tables.length > 1;
  const tables = source.tables.map((table) => {
    const own: Job = { ...job, notes: [], doubts: [] };
    return { layout: layOut(table, shared, own), own, sheet: shared ? table.name : undefined };
  });
  const first = tables[0]?.layout;
  const stated = label(source.language ?? first?.language ?? '');
  const phrases = tables.flatMap(({ layout }) => samplePhrases(layout));
  const alphabet = alphabetOf(options.language ?? chooseLanguage(stated, phrases, job));
  const { found, collect } = startCollecting(alphabet);
  for (const { layout, own, sheet } of tables) {
    collect(candidatesOf(layout, source, own), own, sheet);
    job.notes.push(...own.notes.map((note) => onSheet(sheet, note)));
    // One answer settles the same doubt for every table.
    for (const doubt of own.doubts) {
      if (!job.doubts.some(({ about }) => about === doubt.about))
        job.doubts.push({ ...doubt, question: onSheet(sheet, doubt.question) });
    }
  }
  const { encoding, format, separator, sheets } = source;
  const title = label(source.title ?? first?.title ?? '');
  const firstLine = first?.rows[0]?.line;
  const columned = format === 'table' || format === 'xlsx' || (first?.columns.length ?? 0) > 1;
  return {
    encoding,
    language: alphabet.language.code,
    format,
    ...(title && { title }),
    ...(separator && { separator }),
    ...(sheets && { sheets }),
    ...(firstLine && { firstLine }),
    columns: columned ? (first?.columns ?? []) : [],
    notes: job.notes,
    doubts: job.doubts,
    ...found,
  };
}
