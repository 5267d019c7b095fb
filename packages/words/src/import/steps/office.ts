// Workbooks and Word documents. Their parsers are large, so each loads when it is first needed.
import { HALF, LONGEST_SAMPLE, SAMPLE_ROWS, SEVERAL } from '../guesses/measures.ts';
import { sheetsWithLists, UNNAMED } from '../guesses/sheets.ts';
import { type Job, limitRows, note } from '../job.ts';
import { separatorNamed, splitPair } from '../parsers/pairs.ts';
import {
  isFilled,
  LANGUAGE_SHEET,
  type Row,
  type Sheet,
  type Source,
  type Table,
  textOf,
  widthOf,
} from '../table.ts';
import { quote, refusal, say } from '../wording/sentences.ts';
import { askSeparator, readText } from './text.ts';

function chooseSheets(sheets: Sheet[], chosen: string | undefined): Sheet[] {
  if (chosen === undefined) return sheetsWithLists(sheets);
  const sheet =
    sheets.find(({ name }) => name.toLowerCase() === chosen.trim().toLowerCase()) ??
    sheets[Number(chosen) - 1];
  if (sheet) return [sheet];
  const names = sheets.map(({ name }) => quote(name));
  throw refusal('unknown_sheet', chosen, names);
}

/** Parts word and clue in the sheets that have both in their only column, if that is the answer. */
function splitCells(tables: readonly Table[], job: Job): string | undefined {
  const narrow = tables.filter(({ rows }) => rows.every((row) => widthOf(row) <= 1));
  const cellOf = ({ cells }: Row) => cells.find(isFilled) ?? '';
  const sample = narrow.flatMap(({ rows }) => rows.slice(0, SAMPLE_ROWS)).slice(0, SAMPLE_ROWS);
  if (sample.length === 0) return undefined;
  const { separator: given, format } = job.options;
  const texts = sample.map((row) => cellOf(row).slice(0, LONGEST_SAMPLE));
  const separator = given === undefined ? askSeparator(texts, true, job) : separatorNamed(given);
  for (const table of narrow) {
    table.unparted = !format && job.doubts.length === 0;
    if (!separator) continue;
    for (const row of table.rows) row.cells = splitPair(cellOf(row), separator);
    [table.roles, table.parted] = [undefined, true];
  }
  return separator;
}

export async function readWorkbook(
  bytes: Uint8Array,
  job: Job,
  kind: 'xlsx' | 'ods' | 'xls',
  charts = 0,
): Promise<Source> {
  const sheets = await (await import('../parsers/workbook.ts')).parseWorkbook(bytes, kind, charts, job);
  const chosen = chooseSheets(sheets, job.options.sheet);
  note(job, say('note.format', kind === 'ods' ? 'OpenDocument' : 'Excel'));
  for (const sheet of sheets)
    if (!chosen.includes(sheet)) note({ ...job, sheet: sheet.name }, say('note.unread'));
  // In a cell a comment needs its space: `#hashtag` was not typed as one.
  const isComment = (row: Row) => job.options.comments !== false && /^# +\S/.test(textOf(row));
  const tables = chosen.map(({ name, roles, rows }) => {
    if (chosen.length > 1 && !UNNAMED.test(name) && !LANGUAGE_SHEET.test(name))
      for (const row of rows) row.group = name;
    return { name, roles, comments: rows.filter(isComment), rows: rows.filter((row) => !isComment(row)) };
  });
  return {
    format: 'xlsx',
    language: LANGUAGE_SHEET.exec(chosen[0]?.name ?? '')?.[1],
    tables,
    separator: splitCells(tables, job),
    sheets: sheets.map(({ name }) => name),
  };
}

/** A document with a table of words is read as that, and any other as its text. Its headings are categories. */
export async function readDocument(bytes: Uint8Array, job: Job): Promise<Source> {
  const blocks = await (await import('../parsers/document.ts')).parseDocument(bytes, job);
  limitRows(blocks.length, job);
  const all = blocks.map((block, at) => ({ ...block, line: at + 1 })).filter((row) => widthOf(row) > 0);
  if (all.length === 0) throw refusal('empty', job.subject);
  note(job, say('note.format', 'Word'));
  const [headings, rows] = [all.filter(({ heading }) => heading), all.filter(({ heading }) => !heading)];
  const text = blocks.map(({ cells, heading }) => (heading ? '' : cells.join('\t').replaceAll('\n', ' ')));
  const wide = rows.filter(({ cells }) => cells.length > 1).length;
  const source: Source =
    wide >= Math.min(SEVERAL, rows.length * HALF) && wide > 0
      ? { format: 'table', tables: [{ rows }] }
      : readText(text.join('\n'), job);
  const titled = headings[0] === all[0] && (headings.length === 1 || headings[1] === all[1]);
  const title = titled ? headings.shift()?.cells[0] : undefined;
  let [next, group]: [number, string?] = [0];
  for (const row of source.tables.flatMap((table) => table.rows)) {
    for (; (headings[next]?.line ?? Infinity) < row.line; next++) group = headings[next]?.cells[0];
    row.group = group;
  }
  return { ...source, title };
}
