import { CsvError, parse } from 'csv-parse/sync';
import { refusal, say } from '../sentences.ts';
import { isFilled, type Job, MOST_COLUMNS, noteLines, type Row } from '../source.ts';
import { isComment, noteComments } from './lines.ts';

/** Stands in for the separator of a table with one column, whose quotes still count. */
const NO_SEPARATOR = '\uffff';
// The line under the header of a Markdown table.
const RULER = /^[\s|:]*---[\s|:-]*$/;

/** Whether the line ends inside a quoted cell, given whether it starts in one. */
function endsQuoted(line: string, separator: string, startsQuoted: boolean): boolean {
  let quoted = startsQuoted;
  for (const { 0: run, index } of line.matchAll(/"+/g)) {
    let before = index - 1;
    while (!quoted && line[before] === ' ') before--;
    const opens: boolean =
      !quoted && (before < 0 || line[before] === separator || line.endsWith(separator, index));
    if (opens || quoted) quoted = (run.length % 2 === 1) !== quoted;
  }
  return quoted;
}

/** Joins the lines of each record, leaving out blanks and comments. Its one cell is still to be split. */
function gatherRecords(lines: readonly string[], separator: string, job: Job): Row[] {
  const records: Row[] = [];
  const comments: number[] = [];
  const long: number[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    let text = lines[at] ?? '';
    // "#" alone heads a column of numbers.
    if (isComment(text, job) && !text.trimStart().startsWith(`#${separator}`)) comments.push(line);
    else if (isFilled(text) && !(separator === '|' && RULER.test(text))) {
      let quoted = text.includes('"') && endsQuoted(text, separator, false);
      if (quoted) long.push(line);
      while (quoted) {
        const next = lines[++at];
        if (next === undefined) throw refusal('malformed.open_quote', job.subject, line);
        text += `\n${next}`;
        quoted = endsQuoted(next, separator, true);
      }
      records.push({ line, cells: [text] });
    }
  }
  noteComments(comments, job);
  noteLines(job, long, (where) => say('note.long_cell', where));
  return records;
}

const BATCH = 1000;

// Line ends are LF by now, so no cell of a file is this one.
const END_OF_ROW = '\r';

/** The rows go in as one record, as the parser builds an Error for each one of another length. */
function parseQuoted(texts: readonly string[], delimiter: string): string[][] {
  const joined = texts.join(`${delimiter}"${END_OF_ROW}"${delimiter}`);
  const [cells = []] = parse(joined, { delimiter, record_delimiter: '\n', ltrim: true, relax_quotes: true });
  const rows: string[][] = [[]];
  for (const cell of cells) {
    if (cell === END_OF_ROW) rows.push([]);
    // A space between the closing quote and the separator makes the parser keep the quotes.
    else rows.at(-1)?.push(/^"([^"]*)" +$/.exec(cell)?.[1] ?? cell);
  }
  return rows;
}

/** The parser is slow, so it gets only the records with quotes, many at a time. */
function splitQuoted(records: readonly Row[], separator: string, job: Job): void {
  for (let start = 0; start < records.length; start += BATCH) {
    const batch = records.slice(start, start + BATCH);
    let parsed: string[][] = [];
    try {
      parsed = parseQuoted(
        batch.map(({ cells }) => cells[0] ?? ''),
        separator,
      );
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
    if (parsed.length !== batch.length) {
      throw refusal('malformed.stray_quote', job.subject, batch[0]?.line ?? 1);
    }
    for (const [index, record] of batch.entries()) record.cells = parsed[index] ?? [];
  }
}

/** The rows of CSV and its relatives. */
export function readDelimited(lines: readonly string[], chosen: string | undefined, job: Job): Row[] {
  const separator = chosen ?? NO_SEPARATOR;
  const records = gatherRecords(lines, separator, job);
  const quoted: Row[] = [];
  for (const record of records) {
    const text = record.cells[0] ?? '';
    if (text.includes('"')) quoted.push(record);
    else record.cells = text.split(separator);
  }
  splitQuoted(quoted, separator, job);
  return records.filter(({ cells }) => cells.some(isFilled)).map((row) => limitWidth(row));
}

function limitWidth(row: Row): Row {
  if (row.cells.length <= MOST_COLUMNS) return row;
  const cells = row.cells.slice(0, MOST_COLUMNS);
  const overflows = row.cells.findLastIndex(isFilled) >= MOST_COLUMNS;
  return {
    line: row.line,
    cells,
    ...(overflows && { problem: say('skip.columns', MOST_COLUMNS) }),
  };
}
