import type { Cell, CellValue, Sheet, Workbook } from 'hucre';
import { readXlsx as parseWorkbook } from 'hucre/xlsx';
import { findHeader } from '../columns/header.ts';
import { type Job, limitRows, note } from '../job.ts';
import {
  countFilled,
  countWords,
  isFilled,
  LONGEST_SAMPLE,
  label,
  type Row,
  SAMPLE_ROWS,
  type Source,
  shareOf,
  type Table,
  textOf,
} from '../table.ts';
import { quote, refusal, say } from '../wording/sentences.ts';
import { askSeparator, separatorNamed, splitPair } from './separator.ts';
import { checkArchive } from './zip.ts';

type Named = Table & { name: string; hidden: boolean };

const UNNAMED =
  /^(sheet|tabelle|feuille?|hoja|foglio|planilha|folha|blad|ark|arkusz|munka|sayfa|list|лист|φύλλο|גיליון) ?\d+$/i;
const ABOUT = /^(notes?|read ?me|instructions?|info|about|cover|help|summary|legend)$/i;
const MOST_SHEETS = 200;
// Each sheet that is a chart costs one more parse.
const MOST_CHARTS = 10;
// One shared string can fill a million cells.
const MOST_TEXT_PER_BYTE = 10;

/** A cell much as Excel shows it. Excel turns the typed words "true" and "false" into booleans. */
function show(value: CellValue, cell: Cell | undefined): string {
  const format = cell?.style?.numFmt ?? '';
  if (value instanceof Date) {
    const stamp = Number.isNaN(value.getTime()) ? '' : new Date(value.getTime() + 500).toISOString();
    return value.getUTCFullYear() < 1900 || /^[^dy]*h[^dy]*$/i.test(format)
      ? stamp.slice(11, 16)
      : stamp.slice(0, 10);
  }
  if (typeof value !== 'number')
    return typeof value === 'boolean' ? String(value).toUpperCase() : (value ?? '');
  return format.includes('%')
    ? `${Number((value * 100).toPrecision(15))}%`
    : String(Number(value.toPrecision(15)));
}

function tableOf(sheet: Sheet, spend: (row: Row) => void): Named {
  const rows: Row[] = [];
  // A category is often one cell merged down its rows, and Excel keeps its text only in the first.
  const merges = (sheet.merges ?? []).filter(({ startCol, endCol }) => startCol === endCol).slice(0, 10_000);
  for (const { startRow, endRow, startCol } of merges) {
    const [first, ...rest] = sheet.rows.slice(startRow, Math.min(endRow, startRow + 10_000) + 1);
    for (const values of rest)
      if (values.some((value) => value !== null)) values[startCol] = first?.[startCol] ?? null;
  }
  for (const [index, values] of sheet.rows.entries()) {
    const row: Row = { line: index + 1, cells: [] };
    // A formula without a result has no value, so a narrow sheet is read to its edge.
    const width = values.length < 20 ? values.length : values.findLastIndex((value) => value !== null) + 1;
    row.cells = values.slice(0, width || 1).map((value, column) => {
      const cell = sheet.cells?.get(`${index},${column}`);
      const failed =
        cell?.type === 'error' ||
        (cell?.formula !== undefined && (value === null || /^#[A-Z/0]+[!?A]$/.test(String(value))));
      row.failed ||= failed;
      row.bold ||= cell?.style?.font?.bold;
      return failed ? '' : show(value, cell);
    });
    if (!row.failed && !row.cells.some(isFilled)) continue;
    spend(row);
    rows.push(row);
  }
  const roles = sheet.columns?.map((column) => (column?.hidden ? ('skip' as const) : undefined));
  return { name: label(sheet.name), rows, roles, hidden: Boolean(sheet.hidden || sheet.veryHidden) };
}

/** The sheets that hold lists: the visible ones, less those that only explain the others. */
function chooseSheets(sheets: Named[], job: Job): Named[] {
  const chosen = job.options.sheet;
  if (chosen !== undefined) {
    const sheet =
      sheets.find(({ name }) => name.toLowerCase() === chosen.trim().toLowerCase()) ??
      sheets[Number(chosen) - 1];
    if (sheet) return [sheet];
    throw refusal(
      'unknown_sheet',
      chosen,
      sheets.map(({ name }) => quote(name)),
    );
  }
  const isShort = (cell: string) => /\p{L}/u.test(cell) && countWords(cell) <= 2 && !/[:\d]/.test(cell);
  const tests = [
    ({ hidden }: Named) => !hidden,
    ({ name }: Named) => !ABOUT.test(name),
    ({ rows }: Named) =>
      findHeader(rows) >= 0 ||
      shareOf(rows.slice(0, SAMPLE_ROWS), ({ cells }) => isShort(cells.find(isFilled) ?? '')) >= 0.5,
  ];
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), sheets);
}

/** Parts word and clue in the sheets that have both in their only column, if that is the answer. */
function splitCells(tables: readonly Table[], job: Job): string | undefined {
  const narrow = tables.filter(({ rows }) => rows.every(({ cells }) => countFilled(cells) <= 1));
  const cellOf = ({ cells }: Row) => cells.find(isFilled) ?? '';
  const sample = narrow.flatMap(({ rows }) => rows.slice(0, SAMPLE_ROWS)).slice(0, SAMPLE_ROWS);
  if (sample.length === 0) return undefined;
  const given = job.options.separator;
  const texts = sample.map((row) => cellOf(row).slice(0, LONGEST_SAMPLE));
  const separator = given === undefined ? askSeparator(texts, true, job) : separatorNamed(given);
  if (!separator) return undefined;
  for (const table of narrow) {
    for (const row of table.rows) row.cells = splitPair(cellOf(row), separator);
    [table.roles, table.parted] = [undefined, true];
  }
  return separator;
}

/** The parser stops at a sheet that has no worksheet, as a hidden one may not and a chart's never has. */
async function parseVisible(bytes: Uint8Array, charts: number, without: string[] = []): Promise<Workbook> {
  return parseWorkbook(bytes, {
    readStyles: true,
    sheets: ({ name, hidden, veryHidden }) => !hidden && !veryHidden && !without.includes(name),
  }).catch((error: unknown) => {
    const name = /missing worksheet file for sheet "(.*)"/s.exec(String(error))?.[1];
    if (name === undefined || without.length >= charts) throw error;
    return parseVisible(bytes, charts, [...without, name]);
  });
}

export async function readXlsx(bytes: Uint8Array, job: Job): Promise<Source> {
  const charts = Math.min(await checkArchive(bytes, job), MOST_CHARTS);
  const book = await parseWorkbook(bytes, { readStyles: true })
    .catch(() => parseVisible(bytes, charts))
    .catch(() => {
      throw refusal('malformed.zip', job.subject);
    });
  if (book.sheets.length > MOST_SHEETS) throw refusal('too_large.parts', job.subject, MOST_SHEETS, 'sheets');
  let [rowCount, textLength] = [0, 0];
  function spend({ cells }: Row): void {
    limitRows(++rowCount, job);
    for (const cell of cells) textLength += cell.length + 1;
    if (textLength > job.mostBytes * MOST_TEXT_PER_BYTE) throw refusal('too_large.cells', job.subject);
  }
  const sheets = book.sheets.map((sheet) => tableOf(sheet, spend)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw refusal('empty', job.subject);
  const chosen = chooseSheets(sheets, job);
  note(job, say('note.format', 'Excel'));
  for (const sheet of sheets)
    if (!chosen.includes(sheet)) note({ ...job, sheet: sheet.name }, say('note.unread'));
  // In a cell a comment needs its space: `#hashtag` was not typed as one.
  const isComment = (row: Row) => job.options.comments !== false && /^# +\S/.test(textOf(row));
  const tables = chosen.map(({ name, roles, rows }) => {
    if (chosen.length > 1 && !UNNAMED.test(name)) for (const row of rows) row.group = name;
    return { name, roles, comments: rows.filter(isComment), rows: rows.filter((row) => !isComment(row)) };
  });
  return {
    format: 'xlsx',
    tables,
    separator: splitCells(tables, job),
    sheets: sheets.map(({ name }) => name),
  };
}
