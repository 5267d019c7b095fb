import { alphabetOf, type Sentence } from '@hangman/engine';
import { ASSUMPTIONS, type Job, subjectOf } from './job.ts';
import { FORMATS, MOST_UPLOAD_BYTES, type Reading, type ReadOptions } from './reading.ts';
import { collectEntries, samplePhrases } from './steps/entries.ts';
import { chooseLanguage } from './steps/language.ts';
import { layOut } from './steps/layout.ts';
import { readSource } from './steps/source.ts';
import { askAboutUnlike } from './steps/unlike.ts';
import { label } from './table.ts';
import { refusal } from './wording/sentences.ts';

function startJob(bytes: Uint8Array, options: ReadOptions): Job {
  const { mostBytes = MOST_UPLOAD_BYTES, format, assume } = options;
  const subject = subjectOf(options);
  if (bytes.length > mostBytes) throw refusal('too_large.file', subject, Math.round(mostBytes / 2 ** 20));
  if (format !== undefined && !FORMATS.includes(format))
    throw refusal('unknown_format', format, [...FORMATS]);
  const unknown = assume?.split(',').find((each) => !ASSUMPTIONS.includes(each.replace(/^no-/, '')));
  if (unknown !== undefined) throw refusal('bad_assumption', unknown, ASSUMPTIONS);
  return { options, mostBytes, subject, notes: [], doubts: [], unlike: [] };
}

/** Bytes to tables, tables to the roles of their columns, and those to entries, even if there are none. */
export async function interpret(bytes: Uint8Array, options: ReadOptions): Promise<Reading<Sentence>> {
  const job = startJob(bytes, options);
  const source = await readSource(bytes, job);
  const { encoding, format, separator, sheets, tables } = source;
  const layouts = tables.map((table, at) =>
    layOut(table, tables.length > 1 ? { ...job, sheet: table.name, sheetNumber: at + 1 } : job),
  );
  askAboutUnlike(job);
  const [first] = layouts;
  const stated = label(source.language ?? first?.language).replace(/\.$/, '');
  const alphabet = alphabetOf(
    options.language ?? chooseLanguage(stated, layouts.flatMap(samplePhrases), job),
  );
  const title = label(source.title ?? first?.title);
  const firstLine = first?.rows[0]?.line;
  const columns = first?.columns ?? [];
  return {
    encoding,
    language: alphabet.language.code,
    format,
    ...(title && { title }),
    ...(separator && { separator }),
    ...(sheets && { sheets }),
    ...(firstLine && { firstLine }),
    columns: format === 'table' || format === 'xlsx' || columns.length > 1 ? columns : [],
    notes: job.notes,
    doubts: job.doubts,
    unlike: job.unlike,
    ...collectEntries(layouts, source, alphabet),
  };
}
