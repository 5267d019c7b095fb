import { type Job, limitRows, note } from '../job.ts';
import type { Format } from '../reading.ts';
import { isFilled, LONGEST_SAMPLE, type Row, SAMPLE_ROWS, type Source, shareOf, textOf } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { COMMENT, readDelimited, splitItems, unquote } from './delimited.ts';
import { readAnki, readHunspell, readMarkdown, takeOffMarkup } from './exports.ts';
import * as by from './lines.ts';
import { findSeparator, nameOf, OF_TABLES, partsOnce, separatorNamed, splitPair } from './separator.ts';

const TABLE_NAME = /\.(csv|tsv|tab|xlsx?)$/i;
const PUNCTUATED = /^\s*["'“‘[*-]\p{L}|[,;]\s*$/u;
// Quizlet can put a semicolon in place of each line end.
const CARDS_IN_A_LINE = /^([^;,\t\n]+(\t|,(?! ))[^;\n]+;){2}/;

/** A text's lines, and as rows those that say something. `saved` says that it was saved as a table. */
interface Text {
  lines: string[];
  rows: Row[];
  saved: boolean;
}

/** How the entries are laid out: as the user or the file says, or else as is answered. */
function findShape({ rows, saved }: Text, given: string | undefined, job: Job): [Format, separator?: string] {
  const { name = '', format, columns } = job.options;
  const sampled = rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const sample = sampled.map((row) => textOf(row).slice(0, LONGEST_SAMPLE));
  const [first = ''] = sample;
  const asItems = (): [Format, string] => [
    'items',
    given ?? sample.map(by.itemSeparator).find(Boolean) ?? (first.includes(';') ? ';' : ','),
  ];
  if (format === 'items') return asItems();
  if (format && format !== 'table') return [format];
  if (given) return ['table', given];
  if (sample.length === 1 && !format && columns === undefined) {
    if (by.itemSeparator(first)) return asItems();
    if (by.isRunOfWords(first)) return ['words'];
  }
  if (/\.(tsv|tab)$/i.test(name) && sample.some((line) => line.includes('\t'))) return ['table', '\t'];
  const raised = job.doubts.length;
  const separator = findSeparator(sample, saved || columns !== undefined, job);
  if (separator || saved) return ['table', separator];
  return job.doubts.length === raised && by.hasItems(sampled, job) ? asItems() : ['lines'];
}

function splitUp(
  { lines, rows, saved }: Text,
  format: Format,
  separator: string | undefined,
  job: Job,
): Row[] {
  if (format === 'items') return by.splitRows(rows, (line) => splitItems(line, separator ?? ','), job);
  if (format === 'words') return by.splitRows(rows, (line) => line.split(/\s+/), job);
  if (format === 'lines') return rows;
  if (separator && partsOnce(separator)) {
    // A spreadsheet of one column has quotation marks around a cell with a comma.
    const whole = saved ? rows.map((row) => ({ ...row, cells: [unquote(textOf(row))] })) : rows;
    return whole.map((row) => (row.literal ? row : { ...row, cells: splitPair(textOf(row), separator) }));
  }
  const literals = rows.filter(({ literal }) => literal);
  for (const { line } of literals) lines[line - 1] = '';
  const dialect = { loose: !saved, comments: job.options.comments !== false };
  const read = readDelimited(lines, separator, dialect, job);
  return read.concat(literals).sort((a, b) => a.line - b.line);
}

/** Reads any text that is not JSON or XML. */
export function readText(whole: string, job: Job): Source {
  const { name = '', format: wanted, separator: chosen, markers, columns } = job.options;
  const mayBeTable = (wanted ?? 'table') === 'table';
  const head = whole.slice(0, LONGEST_SAMPLE);
  const cards = mayBeTable && chosen !== ';' && CARDS_IN_A_LINE.test(head) && !whole.trimEnd().includes('\n');
  const lines = whole.split(cards ? ';' : '\n', 5_000_002);
  limitRows(lines.length - 1, job);
  const language = /^[ \t]*#[ \t]*language[ \t]*[:=][ \t]*([\w-]{2,20})/im.exec(head)?.[1];
  // Excel names its separator on a line of its own.
  const declared = /^"?sep=([^"\p{L}\p{Cs}])"?[,;\t]*$/iu.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const given = chosen === undefined ? declared : separatorNamed(chosen);
  const saved = TABLE_NAME.test(name) || declared !== undefined || (wanted === 'table' && !given);
  const [all, comments]: [Row[], { line: number }[]] = [[], []];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (job.options.comments !== false && COMMENT.test(text)) comments.push({ line });
    else if (!saved && /^\\\s*\S/.test(text)) all.push({ line, cells: [text.slice(1)], literal: true });
    else if (isFilled(text)) all.push({ line, cells: [text] });
  }
  const exported =
    mayBeTable && (readAnki(lines, job) ?? ((given ?? '|') === '|' && readMarkdown(lines, all, job)));
  if (exported) return { ...exported, language };

  const mayBeLines = !given && !saved && (wanted ?? 'lines') === 'lines' && columns === undefined;
  const listed =
    mayBeLines && ((!wanted && readHunspell(all, job)) || (markers !== false && by.splitWorksheet(all, job)));
  const text = { lines, rows: listed || all, saved };
  const [format, separator] = listed ? (['lines'] as const) : findShape(text, given, job);
  const paired = format === 'lines' && !listed && !wanted && by.pairLines(all, job);
  let rows = paired || splitUp(text, format, separator, job);
  const between = format === 'words' ? ' ' : separator;
  if (!paired) note(job, between ? say('note.separator', nameOf(between)) : say('note.lines'));
  // "-ing" and "-ed" may be just what a teacher means, so these stay, but not unremarked.
  const punctuated = shareOf(rows.slice(0, SAMPLE_ROWS), (row) => PUNCTUATED.test(textOf(row))) > 0.5;
  if (format === 'lines' && punctuated) note(job, say('note.punctuation'));
  takeOffMarkup(rows, false, job);
  if (!saved) rows = by.groupUnderHeadings(rows, lines, separator === ':', job);
  if (!saved && format === 'table') rows = by.joinWrapped(rows, separator === '\t', job);
  const roles = format === 'table' || paired ? undefined : ['phrase' as const];
  const headings = format === 'items' || format === 'words' ? [] : undefined;
  const parted = format === 'table' && separator !== undefined && !OF_TABLES.includes(separator);
  return { format, separator, language, tables: [{ rows, comments, roles, headings, parted }] };
}
