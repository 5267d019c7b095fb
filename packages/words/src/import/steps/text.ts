import * as by from '../guesses/lines.ts';
import { HALF, LONGEST_SAMPLE, SAMPLE_ROWS, shareOf } from '../guesses/measures.ts';
import { guessCounts, statedSeparator, suspectedSeparator } from '../guesses/separator.ts';
import { askWhether, type Job, limitRows, note } from '../job.ts';
import { COMMENT, readDelimited, splitItems, unquote } from '../parsers/delimited.ts';
import { MARKUP, readAnki, readHunspell, readMarkdown, takeOffMarkup } from '../parsers/exports.ts';
import { nameOf, OF_TABLES, partsOnce, separatorNamed, splitPair } from '../parsers/pairs.ts';
import type { Format } from '../reading.ts';
import { isFilled, type Row, type Source, textOf } from '../table.ts';
import { say } from '../wording/sentences.ts';

const TABLE_NAME = /\.(csv|tsv|tab|xlsx?)$/i;
const PUNCTUATED = /^\s*["'“‘[*-]\p{L}|[,;]\s*$/u;
// Quizlet can put a semicolon in place of each line end.
const CARDS_IN_A_LINE = /^([^;,\t\n]+(\t|,(?! ))[^;\n]+;){2}/;
const FRONT_MATTER = /^---\n(?=[\w-]+:).*?\n(---|\.\.\.)$/ms;

/** A text's lines, and as rows those that say something. `saved` says that it was saved as a table. */
interface Text {
  lines: string[];
  rows: Row[];
  saved: boolean;
}

/** What parts word and clue in lines that state no separator, as is answered. */
export function askSeparator(lines: readonly string[], saved: boolean, job: Job): string | undefined {
  if (job.options.format) return undefined;
  const found = suspectedSeparator(lines);
  const counts = found ? undefined : guessCounts(lines);
  if (counts?.sure || askWhether(job, 'count', counts, [{ separator: 'count' }, { format: 'lines' }]))
    return 'count';
  // Read as lines, a saved table would keep the quotation marks around its cells.
  const [yes, no] = [
    { separator: nameOf(found?.separator ?? '') },
    { format: saved ? 'table' : 'lines' } as const,
  ];
  return askWhether(job, 'separator', found, [yes, no]) ? found?.separator : undefined;
}

function findSeparator(lines: readonly string[], saved: boolean, job: Job): string | undefined {
  const sample = lines.slice(0, SAMPLE_ROWS).map((line) => line.slice(0, LONGEST_SAMPLE));
  return statedSeparator(sample, saved) ?? askSeparator(sample, saved, job);
}

function askAboutMarkup(rows: readonly Row[], job: Job): void {
  const lines = rows
    .slice(0, SAMPLE_ROWS)
    .filter(({ cells, literal }) => !literal && MARKUP.test(cells.join('\t')));
  if (lines.length > 0 && askWhether(job, 'markup', { lines, likely: true })) takeOffMarkup(rows);
}

/** Makes a row of each piece of each line. */
function splitRows(rows: readonly Row[], split: (line: string) => string[], job: Job): Row[] {
  const pieces: Row[] = [];
  for (const row of rows)
    for (const piece of row.literal ? row.cells : split(textOf(row)))
      if (isFilled(piece)) limitRows(pieces.push({ ...row, cells: [piece] }), job);
  return pieces;
}

/** Makes every second line the clue to the one above, if that is the answer. */
function pairLines(rows: readonly Row[], job: Job): Row[] | undefined {
  const pairs = by.guessPairs(rows);
  if (!pairs || !askWhether(job, 'pairs', pairs)) return undefined;
  let open: Row | undefined;
  return rows.filter((row) => {
    if (row.literal || row.line < pairs.from) return true;
    open?.cells.push(textOf(row));
    open = open ? undefined : row;
    return open;
  });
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
  const items = job.doubts.length === raised ? by.guessItems(sampled) : undefined;
  return askWhether(job, 'items', items, [{ format: 'items' }, { format: 'lines' }]) ? asItems() : ['lines'];
}

function splitUp(
  { lines, rows, saved }: Text,
  format: Format,
  separator: string | undefined,
  job: Job,
): Row[] {
  if (format === 'items') return splitRows(rows, (line) => splitItems(line, separator ?? ','), job);
  if (format === 'words') return splitRows(rows, (line) => line.split(/\s+/), job);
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
  const matter = FRONT_MATTER.exec(head);
  const title = matter?.index === 0 ? /^title: *["']?(.*?)["']?$/m.exec(matter[0])?.[1] : undefined;
  if (matter?.index === 0) lines.fill('', 0, matter[0].split('\n').length);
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
  const anki = mayBeTable && readAnki(lines, job, (body) => findSeparator(body, true, job));
  if (anki) askAboutMarkup(anki.tables[0]?.rows ?? [], job);
  const mayBeLines = !given && !saved && (wanted ?? 'lines') === 'lines' && columns === undefined;
  const exported =
    anki ||
    (mayBeTable && (given ?? '|') === '|' && readMarkdown(lines, all, job)) ||
    (mayBeLines && !wanted && by.isHunspell(all, name) && readHunspell(all, job));
  if (exported) return { ...exported, language, title };

  const worksheet = mayBeLines && markers !== false && by.asWorksheet(all);
  const listed = worksheet && askWhether(job, 'worksheet', { likely: true, unasked: true }) && worksheet;
  const text = { lines, rows: listed || all, saved };
  const [format, separator] = listed ? (['lines'] as const) : findShape(text, given, job);
  const paired = format === 'lines' && !listed && !wanted && pairLines(all, job);
  const rows = paired || splitUp(text, format, separator, job);
  const between = format === 'words' ? ' ' : separator;
  if (!paired) note(job, between ? say('note.separator', nameOf(between)) : say('note.lines'));
  // "-ing" and "-ed" may be just what a teacher means, so these stay, but not unremarked.
  const punctuated = shareOf(rows.slice(0, SAMPLE_ROWS), (row) => PUNCTUATED.test(textOf(row))) > HALF;
  if (format === 'lines' && punctuated) note(job, say('note.punctuation'));
  const unparted = separator ? !saved : !wanted && job.doubts.length === 0;
  askAboutMarkup(rows, job);
  const roles = format === 'table' || paired ? undefined : ['phrase' as const];
  const headings = format === 'items' || format === 'words' ? [] : undefined;
  const parted = format === 'table' && separator !== undefined && !OF_TABLES.includes(separator);
  const shape = { parted, unparted, typed: saved ? undefined : lines, tabbed: separator === '\t' };
  return { format, separator, language, title, tables: [{ rows, comments, roles, headings, ...shape }] };
}
