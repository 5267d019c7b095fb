import { Refusal } from '@hangman/engine';
import { findHeaderSeparator, guessSeparator, readDelimited } from './delimited.ts';
import {
  findItemSeparator,
  isRunOfWords,
  noteDoubts,
  readLines,
  singleColumn,
  splitLines,
  splitRows,
} from './lines.ts';
import type { Format } from './reading.ts';
import { isFilled, type Job, MOST_COLUMNS, type Row, type Source } from './source.ts';

const SEPARATOR_NAMES = new Map([
  ['\t', 'tab'],
  [',', 'comma'],
  [';', 'semicolon'],
  ['|', 'pipe'],
  [':', 'colon'],
  [' ', 'space'],
]);

function separatorNamed(given: string): string {
  const named = [...SEPARATOR_NAMES].find(([, name]) => name === given.toLowerCase())?.[0];
  const separator = named ?? given.replace('\\t', '\t');
  if (/^[^"\n\r\p{L}\p{Cs}]{1,3}$/u.test(separator)) return separator;
  throw new Refusal(
    'bad_separator',
    `"${given}" cannot be a separator: give a sign such as ; or the word tab.`,
  );
}

function nameSeparator(separator: string): string {
  return SEPARATOR_NAMES.get(separator) ?? JSON.stringify(separator);
}

interface Shape {
  format: Format;
  separator?: string;
  /** The lines are known to be rows, so a quotation mark cannot join two of them. */
  lineByLine?: boolean;
}

function guessShape(texts: readonly string[], job: Job): Shape {
  const { name = '', format, columns } = job.options;
  const [first = ''] = texts;
  const headed = findHeaderSeparator(texts);
  if (format === 'items') return { format, separator: findItemSeparator(first) ?? ',' };
  if (format !== undefined && format !== 'table') return { format };
  if (texts.length === 1 && !format && columns === undefined && !headed) {
    const separator =
      findItemSeparator(first) ??
      ['\t', '|'].find((sign) => first.split(sign, 5).filter(isFilled).length === 5);
    if (separator) return { format: 'items', separator };
    if (isRunOfWords(first)) return { format: 'words' };
  }
  if (format || /\.(csv|tsv|tab|xlsx?)$/i.test(name)) {
    const tabbed = /\.(tsv|tab)$/i.test(name) && texts.some((text) => text.includes('\t'));
    return { format: 'table', separator: headed ?? (tabbed ? '\t' : guessSeparator(texts)) };
  }
  // A tab that only indents a line, or trails it, parts nothing.
  const everywhere = ['\t', '|'].find(
    (sign) => texts.every((text) => text.includes(sign)) && texts.some((text) => text.trim().includes(sign)),
  );
  if (everywhere) return { format: 'table', separator: everywhere, lineByLine: true };
  const isTable = headed && (headed === '\t' || headed === '|' || findHeaderSeparator([first]));
  const separator = isTable ? headed : columns === undefined ? undefined : guessSeparator(texts);
  return separator ? { format: 'table', separator } : { format: 'lines' };
}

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
  job.notes.push(
    separator
      ? `Read as a table whose separator is the ${nameSeparator(separator)}.`
      : 'Read as a table of one column.',
  );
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

/** Reads any text that is not JSON or XML. */
export function readPlain(text: string, job: Job): Source {
  const lines = splitLines(text, job);
  const language = /^[ \t]*#[ \t]*language[ \t]*[:=][ \t]*([\w-]{2,20})/im.exec(text.slice(0, 2000))?.[1];
  // Excel names its separator on a line of its own.
  const declared = /^"?sep=([^"\p{L}\p{Cs}])"?[,;\t]*$/iu.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const lineNotes: string[] = [];
  const rows = readLines(lines, { ...job, notes: lineNotes });
  const texts = rows.filter(({ literal }) => !literal).map(({ cells }) => cells[0] ?? '');
  const given = job.options.separator === undefined ? declared : separatorNamed(job.options.separator);
  const shape = given ? { format: job.options.format ?? 'table', separator: given } : guessShape(texts, job);
  if (shape.format === 'table') return { ...readTable(lines, rows, shape, job), language };

  job.notes.push(...lineNotes);
  if (shape.format === 'items') {
    const separator = shape.separator ?? ',';
    job.notes.push(`Read as entries with a ${nameSeparator(separator)} between them.`);
    const items = splitRows(rows, (line) => splitItems(line, separator), job);
    return { ...singleColumn('items', items, separator), language };
  }
  if (shape.format === 'words') {
    job.notes.push('Read as words with spaces between them.');
    return {
      ...singleColumn(
        'words',
        splitRows(rows, (line) => line.split(/\s+/), job),
      ),
      language,
    };
  }
  job.notes.push('Read as text with an entry on each line.');
  if (!job.options.format) noteDoubts(rows, job);
  return { ...singleColumn('lines', rows), language };
}
