import { refusal, say } from '../sentences.ts';
import { isFilled, type Job, limitRows, MOST_COLUMNS, type Row } from '../source.ts';
import { isTextRun, unescapeCell, type Workbook } from './workbook.ts';
import { walkXml } from './xml.ts';

const DAY = 86_400_000;
const LAST_DAY = 2_900_000;
// One shared string can fill a million cells, and one far cell makes a long row.
const MOST_TEXT_PER_BYTE = 10;
const CELL_COST = 4;

/** What the sheets read so far have cost. */
export interface Tally {
  rows: number;
  text: number;
}

function showNumber(value: string, style: string | undefined, { styles, epoch }: Workbook): string {
  const number = Number(value);
  if (value === '' || !Number.isFinite(number)) return value;
  const kind = styles[Number(style ?? 0)];
  if ((kind === 'date' || kind === 'time') && number >= 0 && number < LAST_DAY) {
    const stamp = new Date(epoch + Math.round((number * DAY) / 1000) * 1000).toISOString();
    return kind === 'date' ? stamp.slice(0, 10) : stamp.slice(11, 16);
  }
  const shown = Number((kind === 'percent' ? number * 100 : number).toPrecision(15));
  return kind === 'percent' ? `${shown}%` : String(shown);
}

function showCell(
  value: string,
  { t: type, s: style }: Record<string, string | undefined>,
  book: Workbook,
): string {
  if (type === 's') return value === '' ? '' : (book.strings[Number(value)] ?? '');
  // Excel turns the typed words "true" and "false" into these.
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  return type === undefined || type === 'n' ? showNumber(value, style, book) : unescapeCell(value);
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function spend(cost: number, tally: Tally, job: Job): void {
  tally.text += cost;
  if (tally.text > job.mostBytes * MOST_TEXT_PER_BYTE) throw refusal('too_large.cells', job.subject);
}

function put({ cells }: Row, column: number, text: string): void {
  while (cells.length < column) cells.push('');
  cells[column] = text;
}

/** A category is often one cell merged down its rows, and Excel keeps its text only in the first. */
function fillMerged(ranges: readonly string[], rows: readonly Row[], tally: Tally, job: Job): void {
  const indexOf = new Map(ranges.length > 0 ? rows.map(({ line }, index) => [line, index]) : []);
  for (const range of ranges) {
    const [, letters, top, bottom] = /^([A-Z]{1,2})(\d+):\1(\d+)$/.exec(range) ?? [];
    const [column = -1, first = -1] = [columnOf(letters), indexOf.get(Number(top))];
    const text = rows[first]?.cells[column];
    for (let index = first + 1; text; index++) {
      const row = rows[index];
      if (!row || row.line > Number(bottom)) break;
      spend(text.length + (column + 1) * CELL_COST, tally, job);
      put(row, column, text);
    }
  }
}

/** The rows of a sheet, with formulas as their last results. */
export function readSheet(xml: string, book: Workbook, tally: Tally, job: Job): Row[] {
  const rows: Row[] = [];
  const merged: string[] = [];
  let row: Row = { line: 0, cells: [] };
  let column = -1;
  let cell = { attributes: {} as Record<string, string | undefined>, value: '', formula: false };

  function closeCell(): void {
    const { attributes, value, formula } = cell;
    const failed = attributes.t === 'e' || (formula && value === '' && attributes.t !== 'str');
    const text = failed ? '' : showCell(value, attributes, book);
    spend(text.length, tally, job);
    if (failed) row.failed = true;
    if (!isFilled(text)) return;
    if (column >= MOST_COLUMNS) row.problem = say('skip.columns', MOST_COLUMNS);
    else {
      spend(Math.max(0, column - row.cells.length) * CELL_COST, tally, job);
      put(row, column, text);
    }
  }

  walkXml(
    xml,
    {
      open(path, attributes) {
        if (path[1] === 'mergeCells' && attributes.ref) merged.push(attributes.ref);
        if (path[1] !== 'sheetData') return;
        if (path.length === 3) {
          const line = Number(attributes.r);
          row = { line: Number.isSafeInteger(line) && line > row.line ? line : row.line + 1, cells: [] };
          column = -1;
        } else if (path.length === 4) {
          column = columnOf(attributes.r) ?? column + 1;
          cell = { attributes, value: '', formula: false };
        }
      },
      close(path, text) {
        if (path[1] !== 'sheetData') return;
        if (path.at(-1) === 'v' || isTextRun(path)) cell.value += text;
        else if (path.at(-1) === 'f') cell.formula = true;
        else if (path.length === 4) closeCell();
        else if (path.length === 3 && (row.cells.length > 0 || row.problem || row.failed)) {
          rows.push(row);
          limitRows(++tally.rows, job);
        }
      },
    },
    job,
  );
  fillMerged(merged, rows, tally, job);
  return rows;
}
