import { LIMITS, tidy } from '@hangman/engine';
import { type Job, noteLines } from '../job.ts';
import type { Column } from '../reading.ts';
import { SAMPLE_ROWS } from '../sample.ts';
import { countFilled, isFilled, MOST_COLUMNS, type Row, type Table } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { chosenRoles } from './chosen.ts';
import { findTop } from './header.ts';
import { languageOf } from './headings.ts';
import { pickRoles } from './roles.ts';

/** A table with its titles and header set aside, and a role for each column. */
export interface Layout {
  rows: Row[];
  columns: Column[];
  header?: string[];
  title?: string;
  /** The language that the file gives for the phrase column. */
  language?: string;
}

const SHOWN_CELLS = 3;
const LONGEST_LABEL = 100;

/** A title or a heading as it can be shown. */
export function label(text: string): string {
  return tidy(text.trim().slice(0, LONGEST_LABEL)).replace(/[\p{Cc}\p{Cs}]/gu, '');
}

/** The filled cells of each column, from the first rows. A phrase alone, as `hangman add` writes it, has no say. */
function sampleColumns(rows: readonly Row[], headings: readonly string[]): string[][] {
  const first = rows.slice(0, SAMPLE_ROWS).filter((row) => !row.literal);
  const full = first.filter(({ cells }) => countFilled(cells) > 1);
  let width = Math.max(1, headings.findLastIndex(isFilled) + 1);
  for (const { cells } of rows)
    if (cells.length > width) width = Math.max(width, cells.findLastIndex(isFilled) + 1);
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) =>
    (full.some(({ cells }) => isFilled(cells[column])) ? full : first)
      .map(({ cells }) => cells[column]?.trim().slice(0, LIMITS.clue))
      .filter(isFilled),
  );
}

/** `shared` says that the file has other tables too. */
export function layOut(table: Table, shared: boolean, job: Job): Layout {
  const { top, header } = findTop(table, shared, job);
  const above = new Set(top);
  const rows = top.length > 0 ? table.rows.filter((row) => !above.has(row)) : table.rows;
  const headings = (table.headings ?? header?.cells ?? []).map(label);
  const samples = sampleColumns(rows, headings);
  const chosen = job.options.columns;
  const roles =
    chosen === undefined
      ? pickRoles(headings, samples, table, job)
      : chosenRoles(chosen, headings, samples.length);
  const columns = samples.map((cells, index) => ({
    role: roles[index] ?? 'skip',
    ...(headings[index] && { heading: headings[index] }),
    sample: cells.slice(0, SHOWN_CELLS).map(label),
  }));

  const titles = top.filter((row) => row !== header);
  noteLines(job, titles, 'note.titles');
  if (header) job.notes.push(say('note.header', header.line));
  else if (!table.headings && !table.roles && rows[0]) job.notes.push(say('note.no_header', rows[0].line));
  const parts = columns.flatMap(({ role, heading, sample }, index) =>
    heading || sample.length > 0 || role !== 'skip'
      ? say('part.column', index + 1, role, heading && quote(heading))
      : [],
  );
  if (columns.length > 1) job.notes.push(say('note.columns', parts));
  noteLines(
    job,
    rows.filter(({ failed }) => failed),
    'note.formula',
  );
  const phrase = roles.indexOf('phrase');
  const language = table.languages?.[phrase] ?? languageOf(headings[phrase] ?? '');
  return { rows, columns, header: header?.cells, title: titles[0]?.cells.find(isFilled), language };
}
