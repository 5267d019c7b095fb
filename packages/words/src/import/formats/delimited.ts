import { CsvError, type Options, parse } from 'csv-parse/sync';
import { type Job, noteLines } from '../job.ts';
import { median, SAMPLE_ROWS } from '../sample.ts';
import { isFilled, MOST_COLUMNS, type Row } from '../table.ts';
import { refusal, say } from '../wording/sentences.ts';

/** Stands in for the separator of a table with one column, whose quotes still count. */
const NO_SEPARATOR = '\uffff\0';
/** "#" alone heads a column of numbers. */
export const COMMENT = /^\s*#(?![,;\t|])/;
const LENIENT: Options = {
  record_delimiter: '\n',
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
};

function parseRows(
  lines: readonly string[],
  options: Options,
  width = 1,
): { rows: Row[]; unclosed?: number } {
  const rows: Row[] = [];
  let line = 0;
  const on_record = (record: string[], { lines: read }: { lines: number }) => {
    const last = read - 1;
    // A space between the closing quote and the separator makes the parser keep the quotes.
    const cells = record.map((cell) => (cell.startsWith('"') && /^"([^"]*)" +$/.exec(cell)?.[1]) || cell);
    while (line < last && (options.comment ? /^$|^\s*#/ : /^$/).test(lines[line - 1] ?? '')) line++;
    if (cells.some(isFilled)) rows.push({ line, cells });
    line = last + 1;
    return null;
  };
  try {
    // The parser is slow on a row of another width than its first, so that is an empty one of the usual width.
    parse(`${String(options.delimiter).repeat(width - 1)}\n${lines.join('\n')}`, {
      ...LENIENT,
      ...options,
      skip_empty_lines: true,
      on_record,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, unclosed: lines.findIndex((text, index) => index >= line - 1 && text.includes('"')) + 1 };
  }
}

/** The items of one line, of which a quoted one may contain the separator. */
export function splitItems(line: string, delimiter: string): string[] {
  return parseRows([line], { delimiter }).rows[0]?.cells ?? line.split(delimiter);
}

interface Dialect {
  /** The text was not saved as a table, so a quotation mark may be only that. */
  loose?: boolean;
  comments?: boolean;
}

/** The rows of CSV and its relatives. */
export function readDelimited(
  all: readonly string[],
  separator: string | undefined,
  { loose, comments }: Dialect,
  job: Job,
) {
  const lines = all.map((line) =>
    line.startsWith('#') && !COMMENT.test(line) ? `"#"${line.slice(1)}` : line,
  );
  const delimiter = separator ?? NO_SEPARATOR;
  const widths = lines
    .slice(0, SAMPLE_ROWS)
    .filter(isFilled)
    .map((line) => splitItems(line, delimiter).length);
  const width = Math.max(1, median(widths));
  // A clue may have a colon or an equals sign of its own.
  const options = {
    delimiter,
    ...(comments && { comment: '#', comment_no_infix: true }),
    ...(!/^[,;\t| ]$/.test(delimiter) && { ignore_last_delimiters: Math.max(2, width) }),
  };
  let { rows, unclosed } = parseRows(lines, options, width);
  const isLong = ({ cells }: Row) => cells.some((cell) => cell.includes('\n'));
  const swallows = ({ cells }: Row) => cells.some((cell) => cell.includes('\n') && cell.includes(delimiter));
  if (loose && (unclosed || rows.some(swallows)))
    rows = parseRows(lines, { ...options, quote: false }, width).rows;
  else if (unclosed) throw refusal('malformed.open_quote', job.subject, unclosed);
  noteLines(job, rows.filter(isLong), 'note.long_cell');
  return rows.map(limitWidth);
}

export function limitWidth(row: Row): Row {
  if (row.cells.length <= MOST_COLUMNS) return row;
  const problem =
    row.cells.findLastIndex(isFilled) >= MOST_COLUMNS ? say('skip.columns', MOST_COLUMNS) : undefined;
  return { ...row, cells: row.cells.slice(0, MOST_COLUMNS), problem };
}
