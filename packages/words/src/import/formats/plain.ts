import type { Sentence } from '@hangman/engine';
import { say } from '../sentences.ts';
import { type Job, MOST_COLUMNS, type Row, type Source } from '../source.ts';
import { readDelimited } from './delimited.ts';
import { noteDoubts, readLines, singleColumn, splitLines, splitRows } from './lines.ts';
import { nameSeparator, separatorNamed } from './separator.ts';
import { guessShape, type Shape, TABLE_NAME } from './shape.ts';
import { splitWorksheet } from './worksheet.ts';

function splitItems(line: string, separator: string): string[] {
  // Only a quote at the start of an item keeps a separator inside it.
  return line
    .split(/(?<=^ ?|[,;\t|] ?)("[^"]*")(?= ?[,;\t|]|\s*$)/)
    .flatMap((part, index) => (index % 2 === 1 ? [part.slice(1, -1)] : part.split(separator)));
}

function readTable(
  lines: string[],
  rows: readonly Row[],
  { separator, lineByLine }: Shape,
  job: Job,
): Source {
  job.notes.push(separator ? say('note.table', nameSeparator(separator)) : say('note.one_column'));
  const isUnpaired = (text: string) => text.includes('"') && text.split('"').length % 2 === 0;
  const asItStands = lineByLine
    ? rows.filter(({ literal, cells }) => literal || isUnpaired(cells[0] ?? ''))
    : [];
  for (const row of asItStands) {
    lines[row.line - 1] = '';
    if (!row.literal) row.cells = row.cells[0]?.split(separator ?? '', MOST_COLUMNS) ?? [];
  }
  const all = [...readDelimited(lines, separator, job), ...asItStands].sort((a, b) => a.line - b.line);
  return { format: 'table', separator, tables: [{ rows: all }] };
}

function mayBeWorksheet({ name = '', format = 'lines', markers, columns }: Job['options']): boolean {
  return format === 'lines' && markers !== false && columns === undefined && !TABLE_NAME.test(name);
}

/** Reads any text that is not JSON or XML. */
export function readPlain(text: string, job: Job): Source {
  const lines = splitLines(text, job);
  const language = /^[ \t]*#[ \t]*language[ \t]*[:=][ \t]*([\w-]{2,20})/im.exec(text.slice(0, 2000))?.[1];
  // Excel names its separator on a line of its own.
  const declared = /^"?sep=([^"\p{L}\p{Cs}])"?[,;\t]*$/iu.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const lineNotes: Sentence[] = [];
  const rows = readLines(lines, { ...job, notes: lineNotes });
  const texts = rows.filter(({ literal }) => !literal).map(({ cells }) => cells[0] ?? '');
  const given = job.options.separator === undefined ? declared : separatorNamed(job.options.separator);
  const worksheet = !given && mayBeWorksheet(job.options) && splitWorksheet(rows);
  if (worksheet) {
    job.notes.push(...lineNotes, say('note.worksheet'));
    return { ...singleColumn('lines', worksheet), language };
  }
  const shape = given ? { format: job.options.format ?? 'table', separator: given } : guessShape(texts, job);
  if (shape.format === 'table') return { ...readTable(lines, rows, shape, job), language };

  job.notes.push(...lineNotes);
  if (shape.format === 'items') {
    const separator = shape.separator ?? ',';
    job.notes.push(say('note.items', nameSeparator(separator)));
    const items = splitRows(rows, (line) => splitItems(line, separator), job);
    return { ...singleColumn('items', items, separator), language };
  }
  if (shape.format === 'words') {
    job.notes.push(say('note.words'));
    return {
      ...singleColumn(
        'words',
        splitRows(rows, (line) => line.split(/\s+/), job),
      ),
      language,
    };
  }
  job.notes.push(say('note.lines'));
  if (!job.options.format) noteDoubts(rows, job);
  return { ...singleColumn('lines', rows), language };
}
