import { type Job, limitRows, noteLines } from '../job.ts';
import type { Format } from '../reading.ts';
import { SAMPLE_ROWS, shareOf } from '../sample.ts';
import { isFilled, type Row, type Source } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { COMMENT, readDelimited, splitItems } from './delimited.ts';
import { askMarkup, readAnki, readHunspell, readMarkdown } from './exports.ts';
import {
  askItems,
  groupUnderHeadings,
  isRunOfWords,
  itemSeparator,
  joinWrapped,
  splitRows,
  splitWorksheet,
  textOf,
} from './lines.ts';
import {
  askSeparator,
  headerSeparator,
  nameSeparator,
  partsOnce,
  separatorNamed,
  splitPair,
  tableSeparator,
} from './separator.ts';

const TABLE_NAME = /\.(csv|tsv|tab|xlsx?)$/i;
const PUNCTUATED = /^\s*["'“‘[*-]\p{L}|[,;]\s*$/u;
const LONGEST_SAMPLE = 2000;
// Quizlet can put a semicolon in place of each line end.
const CARDS_IN_A_LINE = /^([^;,\t\n]+(\t|,(?! ))[^;\n]+;){2}/;

const isLiteral = ({ literal }: Row) => literal;

interface Shape {
  format: Format;
  separator?: string;
}

function splitLines(text: string, job: Job): string[] {
  const cards =
    (job.options.format ?? 'table') === 'table' &&
    job.options.separator !== ';' &&
    CARDS_IN_A_LINE.test(text.slice(0, LONGEST_SAMPLE)) &&
    !text.trimEnd().includes('\n');
  const lines = text.split(cards ? ';' : '\n', 5_000_002);
  limitRows(lines.length - 1, job);
  return lines;
}

/** The lines that say something. One that starts with a backslash is a phrase as it stands. */
function rowsOf(lines: readonly string[], saved: boolean, job: Job): { rows: Row[]; comments: number[] } {
  const [rows, comments]: [Row[], number[]] = [[], []];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (job.options.comments !== false && COMMENT.test(text)) comments.push(line);
    else if (!saved && text.startsWith('\\')) rows.push({ line, cells: [text.slice(1)], literal: true });
    else if (isFilled(text)) rows.push({ line, cells: [text] });
  }
  return { rows, comments };
}

/** How the entries are laid out, as the user, the file's name or its every line says; or else as is answered. */
function findShape(rows: readonly Row[], saved: boolean, job: Job): Shape {
  const { name = '', format, columns } = job.options;
  const sampled = rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const sample = sampled.map((row) => textOf(row).slice(0, LONGEST_SAMPLE));
  const [first = ''] = sample;
  if (format === 'items')
    return {
      format,
      separator: sample.map(itemSeparator).find(Boolean) ?? (first.includes(';') ? ';' : ','),
    };
  if (format !== undefined && format !== 'table') return { format };
  if (sample.length === 1 && !format && columns === undefined) {
    const separator = itemSeparator(first);
    if (separator || isRunOfWords(first)) return { format: separator ? 'items' : 'words', separator };
  }
  const headed = headerSeparator(sample);
  if (saved) {
    const tabbed = /\.(tsv|tab)$/i.test(name) && sample.some((text) => text.includes('\t'));
    const separator = headed ?? (tabbed ? '\t' : tableSeparator(sample));
    const unquoted = sample.filter((text) => !text.startsWith('"'));
    return { format: 'table', separator: separator ?? (format ? undefined : askSeparator(unquoted, job)) };
  }
  // A tab that only indents a line, or trails it, parts nothing.
  const everywhere = ['\t', '|'].find(
    (sign) =>
      sample.some((text) => text.trim().includes(sign)) &&
      rows.every((row) => row.literal || textOf(row).includes(sign)),
  );
  // A phrase may have a comma, so here only a header at the very top makes it a separator.
  const trusted =
    headed &&
    (/[\t|]/.test(headed) || headerSeparator([first])) &&
    shareOf(sample, (text) => text.includes(headed)) >= 0.5;
  const stated =
    everywhere ??
    (trusted ? headed : undefined) ??
    (columns === undefined ? undefined : tableSeparator(sample));
  if (stated) return { format: 'table', separator: stated };
  const raised = job.doubts.length;
  const separator = askSeparator(sample, job);
  if (separator) return { format: 'table', separator };
  const between = job.doubts.length === raised && askItems(sampled, job);
  return between ? { format: 'items', separator: between } : { format: 'lines' };
}

function splitColumns(lines: string[], rows: Row[], separator: string | undefined, saved: boolean, job: Job) {
  job.notes.push(separator ? say('note.table', nameSeparator(separator)) : say('note.one_column'));
  if (partsOnce(separator)) {
    return rows.map((row) => (row.literal ? row : { ...row, cells: splitPair(textOf(row), separator) }));
  }
  const literals = rows.filter(isLiteral);
  for (const { line } of literals) lines[line - 1] = '';
  const read = readDelimited(
    lines,
    separator,
    { loose: !saved, comments: job.options.comments !== false },
    job,
  );
  return read.concat(literals).sort((a, b) => a.line - b.line);
}

/** Reads any text that is not JSON or XML. */
export function readText(text: string, job: Job): Source {
  const { name = '', format, separator: chosen, markers, columns } = job.options;
  const lines = splitLines(text, job);
  const language = /^[ \t]*#[ \t]*language[ \t]*[:=][ \t]*([\w-]{2,20})/im.exec(text.slice(0, 2000))?.[1];
  const anki = (format ?? 'table') === 'table' && readAnki(lines, job);
  if (anki) return { ...anki, language };
  // Excel names its separator on a line of its own.
  const declared = /^"?sep=([^"\p{L}\p{Cs}])"?[,;\t]*$/iu.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const given = chosen === undefined ? declared : separatorNamed(chosen);
  const saved = TABLE_NAME.test(name) || declared !== undefined || (format === 'table' && !given);
  const { rows, comments } = rowsOf(lines, saved, job);
  const markdown =
    (format ?? 'table') === 'table' && (given ?? '|') === '|' && readMarkdown(lines, rows, job);
  if (markdown) return { ...markdown, language };

  const mayBeLines = !given && !saved && (format ?? 'lines') === 'lines' && columns === undefined;
  const listed =
    mayBeLines && ((!format && readHunspell(rows, job)) || (markers !== false && splitWorksheet(rows, job)));
  const shape: Shape = listed
    ? { format: 'lines' }
    : given
      ? { format: format ?? 'table', separator: given }
      : findShape(rows, saved, job);
  const { separator } = shape;
  let read = listed || rows;
  if (shape.format === 'table') {
    read = splitColumns(lines, rows, separator, saved, job);
  } else if (shape.format === 'items') {
    job.notes.push(say('note.items', nameSeparator(separator ?? ',')));
    read = splitRows(rows, (line) => splitItems(line, separator ?? ','), job);
  } else if (shape.format === 'words') {
    job.notes.push(say('note.words'));
    read = splitRows(rows, (line) => line.split(/\s+/), job);
  } else {
    job.notes.push(say('note.lines'));
    // "-ing" and "-ed" may be just what a teacher means, so these stay, but not unremarked.
    const punctuated = shareOf(read.slice(0, SAMPLE_ROWS), (row) => PUNCTUATED.test(textOf(row)));
    if (punctuated > 0.5) job.notes.push(say('note.punctuation'));
  }
  askMarkup(read, job);
  if (!saved) read = groupUnderHeadings(read, lines, separator === ':', job);
  if (!saved && shape.format === 'table') read = joinWrapped(read, separator === '\t', job);
  noteLines(job, comments, 'note.comments');
  noteLines(job, rows.filter(isLiteral), 'note.backslash');
  const roles = shape.format === 'table' ? undefined : ['phrase' as const];
  const headings = shape.format === 'items' || shape.format === 'words' ? [] : undefined;
  return {
    format: shape.format,
    separator: shape.format === 'lines' ? undefined : separator,
    language,
    tables: [{ rows: read, comments, roles, headings }],
  };
}
