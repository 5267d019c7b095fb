import type { Cell, CellValue, Sheet } from 'hucre';
import { readXlsx as parseWorkbook } from 'hucre/xlsx';
import { findHeader } from '../columns/header.ts';
import { label } from '../columns/layout.ts';
import { type Job, limitRows, noteLines } from '../job.ts';
import { SAMPLE_ROWS, shareOf } from '../sample.ts';
import { countWords, isFilled, type Row, type Source, type Table } from '../table.ts';
import { quote, refusal, say } from '../wording/sentences.ts';
import { limitWidth } from './delimited.ts';
import { checkArchive } from './zip.ts';

type Named = Table & { name: string; hidden: boolean };

const UNNAMED =
  /^(sheet|tabelle|feuille?|hoja|foglio|planilha|folha|blad|ark|arkusz|munka|sayfa|list|лист|φύλλο|גיליון) ?\d+$/i;
const ABOUT = /^(notes?|read ?me|instructions?|info|about|cover|help|summary|legend)$/i;
const MOST_SHEETS = 200;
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
    const width = Math.max(
      1,
      values.findLastIndex((value) => value !== null) + 1,
      values.length < 20 ? values.length : 0,
    );
    row.cells = values.slice(0, width).map((value, column) => {
      const cell = sheet.cells?.get(`${index},${column}`);
      const failed =
        cell?.type === 'error' ||
        (cell?.formula !== undefined && (value === null || /^#[A-Z/0]+[!?A]$/.test(String(value))));
      row.failed ||= failed;
      return failed ? '' : show(value, cell);
    });
    if (!row.failed && !row.cells.some(isFilled)) continue;
    spend(row);
    rows.push(limitWidth(row));
  }
  const roles = sheet.columns?.map((column) => (column?.hidden ? ('skip' as const) : undefined));
  return {
    name: label(sheet.name),
    rows,
    hidden: Boolean(sheet.hidden || sheet.veryHidden),
    ...(roles?.includes('skip') && { roles }),
  };
}

const quoteNames = (sheets: readonly Named[]) =>
  say(
    'part.sheets',
    sheets.map(({ name }) => quote(name)),
  );

/** The sheets that hold lists: the visible ones, less those that only explain the others. */
function chooseSheets(sheets: Named[], job: Job): Named[] {
  const chosen = job.options.sheet;
  if (chosen !== undefined) {
    const sheet =
      sheets.find(({ name }) => name.toLowerCase() === chosen.trim().toLowerCase()) ??
      sheets[Number(chosen) - 1];
    if (sheet) return [sheet];
    throw refusal('unknown_sheet', chosen, quoteNames(sheets));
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

export async function readXlsx(bytes: Uint8Array, job: Job): Promise<Source> {
  await checkArchive(bytes, job);
  const book = await parseWorkbook(bytes, { readStyles: true }).catch(() => {
    throw refusal('malformed.zip', job.subject);
  });
  if (book.sheets.length > MOST_SHEETS) throw refusal('too_large.sheets', job.subject, MOST_SHEETS);
  let [rowCount, textLength] = [0, 0];
  function spend({ cells }: Row): void {
    limitRows(++rowCount, job);
    for (const cell of cells) textLength += cell.length + 1;
    if (textLength > job.mostBytes * MOST_TEXT_PER_BYTE) throw refusal('too_large.cells', job.subject);
  }
  const sheets = book.sheets.map((sheet) => tableOf(sheet, spend)).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw refusal('empty.workbook', job.subject);
  const chosen = chooseSheets(sheets, job);
  const others = sheets.filter((sheet) => !chosen.includes(sheet));
  job.notes.push(
    say('note.workbook', quoteNames(chosen), others.length > 0 ? quoteNames(others) : undefined),
  );
  const named = chosen.length > 1 ? chosen.filter(({ name }) => !UNNAMED.test(name)) : [];
  for (const { name, rows } of named) for (const row of rows) row.group = name;
  if (named.length > 0) job.notes.push(say('note.sheet_categories'));
  // In a cell a comment needs its space: `#hashtag` was not typed as one.
  const isComment = ({ cells }: Row) => job.options.comments !== false && /^# +\S/.test(cells[0] ?? '');
  const tables = chosen.map(({ rows, ...sheet }) => {
    const comments = rows.filter(isComment).map(({ line }) => line);
    noteLines(job, comments, 'note.comments');
    return { ...sheet, comments, rows: rows.filter((row) => !isComment(row)) };
  });
  return { format: 'xlsx', tables, sheets: sheets.map(({ name }) => name) };
}
