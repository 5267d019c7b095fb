import { type Options, parse } from 'csv-parse/sync';
import { type Job, note } from '../job.ts';
import { isFilled, median, type Row, SAMPLE_ROWS } from '../table.ts';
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
  skip_empty_lines: true,
  skip_records_with_error: true,
};

function parseRows(lines: readonly string[], options: Options & { delimiter: string }, width = 1) {
  const { delimiter, comment } = options;
  let broken = false;
  // The parser is slow on a row of another width than its first, so that is an empty one of the usual width.
  const records = parse(`""${delimiter.repeat(width - 1)}\n${lines.join('\n')}`, {
    ...LENIENT,
    ...options,
    on_skip: () => {
      broken = true;
    },
  });
  // It can number the lines itself, but takes twice as long then.
  const isDropped = (text = '.') => {
    const before = comment ? (text.split('#', 1)[0] ?? '') : text;
    return !before.includes(delimiter) && !isFilled(before);
  };
  const rows: Row[] = [];
  let at = 0;
  for (const record of records.slice(1)) {
    while (isDropped(lines[at])) at++;
    // A space between the closing quote and the separator makes the parser keep the quotes.
    const cells = record.map((cell) => (cell.startsWith('"') && /^"([^"]*)" +$/.exec(cell)?.[1]) || cell);
    if (cells.some(isFilled)) rows.push({ line: at + 1, cells });
    for (const cell of cells) if (cell.includes('\n')) at += cell.split('\n').length - 1;
    at++;
  }
  const opens = (text: string, index: number) => index >= at && text.includes('"') && !isDropped(text);
  return { rows, unclosed: broken ? lines.findIndex(opens) + 1 : 0 };
}

/** The items of one line, of which a quoted one may contain the separator. */
export function splitItems(line: string, delimiter: string): string[] {
  return parseRows([line], { delimiter }).rows[0]?.cells ?? line.split(delimiter);
}

/** The rows of CSV and its relatives. A `loose` text was not saved as a table, so a quotation mark may be only that. */
export function readDelimited(
  all: readonly string[],
  separator: string | undefined,
  { loose = false, comments = false },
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
  note(job, say('note.long_cell'), rows.filter(isLong));
  return rows;
}
