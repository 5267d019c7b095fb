import { type Alphabet, alphabetOf, findLanguage, type Sentence } from '@hangman/engine';
import { candidatesOf, samplePhrases } from './candidates.ts';
import { Collector } from './entries.ts';
import { readSource } from './identify.ts';
import { guessLanguage } from './language.ts';
import { type Layout, label, layOut } from './layout.ts';
import { FORMATS, MOST_UPLOAD_BYTES, type Reading, type ReadOptions } from './reading.ts';
import { quote, refusal, say } from './sentences.ts';
import { type Job, type Source, subjectOf } from './source.ts';

function chooseAlphabet(layouts: readonly Layout[], { language }: Source, job: Job): Alphabet {
  if (job.options.language !== undefined) return alphabetOf(job.options.language);
  const declared = language && findLanguage(language);
  if (declared) {
    job.notes.push(say('note.language_given', declared.code));
    return alphabetOf(declared.code);
  }
  if (language) job.notes.push(say('note.language_unknown', quote(label(language))));
  const { code } = guessLanguage(layouts.flatMap(samplePhrases));
  job.notes.push(say('note.language_guessed', code));
  return alphabetOf(code);
}

function startJob(bytes: Uint8Array, options: ReadOptions): Job {
  const { mostBytes = MOST_UPLOAD_BYTES, format } = options;
  const job = { options, mostBytes, subject: subjectOf(options), notes: [] };
  if (bytes.length > mostBytes) {
    throw refusal('too_large.file', job.subject, Math.round(mostBytes / 2 ** 20));
  }
  if (format !== undefined && !FORMATS.includes(format)) {
    throw refusal('unknown_format', format, [...FORMATS]);
  }
  return job;
}

/** How the bytes read, even if nothing in them can be played. */
export async function interpret(bytes: Uint8Array, options: ReadOptions): Promise<Reading<Sentence>> {
  const job = startJob(bytes, options);
  const source = await readSource(bytes, job);
  const tables = source.tables.map((table) => {
    const own: Job = { ...job, notes: [] };
    return { layout: layOut(table, own), own, sheet: source.tables.length > 1 ? table.name : undefined };
  });
  const layouts = tables.map(({ layout }) => layout);
  const alphabet = chooseAlphabet(layouts, source, job);
  const collector = new Collector(alphabet);
  for (const { layout, own, sheet } of tables) {
    collector.collect(candidatesOf(layout, source, own), own, sheet);
    job.notes.push(...own.notes.map((note) => (sheet ? say('part.on_sheet', quote(sheet), note) : note)));
  }
  const { encoding, format, separator, sheets } = source;
  const { entries, skipped, markers } = collector;
  const [first] = layouts;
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
    markers,
    notes: job.notes,
    skipped,
    entries,
  };
}
