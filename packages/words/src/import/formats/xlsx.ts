import type { Sentence } from '@hangman/engine';
import { findHeader, SAMPLE_ROWS } from '../header.ts';
import { label } from '../layout.ts';
import { quote, refusal, say } from '../sentences.ts';
import { isFilled, type Job, type Row, type Source, shareOf, type Table } from '../source.ts';
import { noteComments } from './lines.ts';
import { readSheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';
import { openZip } from './zip.ts';

type Sheet = Table & { name: string; hidden: boolean };

const UNNAMED =
  /^(sheet|tabelle|feuille?|hoja|foglio|planilha|folha|blad|ark|arkusz|munka|sayfa|list|лист|φύλλο|גיליון) ?\d+$/i;
const ABOUT = /^(notes?|read ?me|instructions?|info|about|cover|help|summary|legend)$/i;

function quoteNames(sheets: readonly Sheet[]): Sentence {
  return say(
    'part.sheets',
    sheets.map(({ name }) => quote(name)),
  );
}

function isBareList(rows: readonly Row[]): boolean {
  const isShort = ({ cells }: Row) =>
    /^[\p{L}\p{M}'’-]+( [\p{L}\p{M}'’-]+)?$/u.test(label(cells.find(isFilled) ?? ''));
  return shareOf(rows.slice(0, SAMPLE_ROWS), isShort) >= 0.5;
}

/** The sheets that hold lists: the visible ones, less those that only explain the others. */
function chooseSheets(sheets: readonly Sheet[], job: Job): Sheet[] {
  const chosen = job.options.sheet;
  if (chosen !== undefined) {
    const sheet =
      sheets.find(({ name }) => name.toLowerCase() === chosen.trim().toLowerCase()) ??
      sheets[Number(chosen) - 1];
    if (sheet) return [sheet];
    throw refusal('unknown_sheet', chosen, quoteNames(sheets));
  }
  const tests = [
    ({ hidden }: Sheet) => !hidden,
    ({ name }: Sheet) => !ABOUT.test(name),
    ({ rows }: Sheet) => findHeader(rows) >= 0 || isBareList(rows),
  ];
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), [...sheets]);
}

/** In a cell a comment needs its space: `#hashtag` was not typed as one. */
function dropComments(rows: readonly Row[], job: Job): Row[] {
  const isComment = ({ cells }: Row) => job.options.comments !== false && /^# +\S/.test(cells[0] ?? '');
  noteComments(
    rows.filter(isComment).map(({ line }) => line),
    job,
  );
  return rows.filter((row) => !isComment(row));
}

export async function readXlsx(bytes: Uint8Array, job: Job): Promise<Source> {
  const zip = await openZip(bytes, job);
  const book = await readWorkbook(zip, job);
  const tally = { rows: 0, text: 0 };
  const sheets: Sheet[] = [];
  for (const { name, path, hidden } of book.sheets) {
    const xml = await zip.read(path);
    if (xml === undefined) throw refusal('malformed.sheet', job.subject, quote(label(name)));
    const rows = readSheet(xml, book, tally, job);
    if (rows.length > 0) sheets.push({ name: label(name), rows, hidden });
  }
  if (sheets.length === 0) throw refusal('empty.workbook', job.subject);
  const chosen = chooseSheets(sheets, job);
  const others = sheets.filter((sheet) => !chosen.includes(sheet));
  const rest = others.length > 0 ? quoteNames(others) : undefined;
  job.notes.push(say('note.workbook', quoteNames(chosen), rest));
  const named = chosen.length > 1 ? chosen.filter(({ name }) => !UNNAMED.test(name)) : [];
  for (const { name, rows } of named) for (const row of rows) row.group = name;
  if (named.length > 0) job.notes.push(say('note.sheet_categories'));
  const tables = chosen.map(({ name, rows }) => ({ name, rows: dropComments(rows, job) }));
  return { format: 'xlsx', tables, sheets: sheets.map(({ name }) => name) };
}
