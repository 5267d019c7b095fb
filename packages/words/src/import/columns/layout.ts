import { LIMITS } from '@hangman/engine';
import { type Job, note } from '../job.ts';
import type { Column } from '../reading.ts';
import { countFilled, isFilled, label, MOST_COLUMNS, type Row, SAMPLE_ROWS, type Table } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { chosenRoles } from './chosen.ts';
import { findTop } from './header.ts';
import { languageOf } from './headings.ts';
import { pickRoles } from './roles.ts';

/** A table with its titles and header set aside, and a role for each column. */
export interface Layout {
  job: Job;
  rows: Row[];
  columns: Column[];
  header?: string[];
  title?: string;
  /** The language that the file gives for the phrase column. */
  language?: string;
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

export function layOut(table: Table, job: Job): Layout {
  const { top, header } = findTop(table, job);
  const above = new Set(top);
  const rows = top.length > 0 ? table.rows.filter((row) => !above.has(row)) : table.rows;
  const headings = (table.headings ?? header?.cells ?? []).slice(0, MOST_COLUMNS).map(label);
  const samples = sampleColumns(rows, headings);
  const chosen = job.options.columns;
  const roles =
    chosen === undefined
      ? pickRoles(headings, samples, table, job)
      : chosenRoles(chosen, headings, samples.length);
  const columns = samples.map((cells, index) => ({
    role: roles[index] ?? 'skip',
    ...(headings[index] && { heading: headings[index] }),
    sample: cells.slice(0, 3).map(label),
  }));
  note(job, say('note.comments'), table.comments ?? []);
  note(job, say('note.top'), top);
  const parts = columns.flatMap(({ role, heading, sample }, index) =>
    heading || sample.length > 0 ? say('part.column', index + 1, role, heading && quote(heading)) : [],
  );
  if (columns.length > 1 && parts.length > 0) note(job, say('note.columns', parts));
  const phrase = roles.indexOf('phrase');
  for (const row of rows) if (row.literal && phrase > 0) row.cells.unshift(...Array(phrase).fill(''));
  const language = table.languages?.[phrase] ?? languageOf(headings[phrase] ?? '');
  const titles = top.find((row) => row !== header)?.cells.filter(isFilled);
  const title = table.parted ? titles?.join(' – ') : titles?.[0];
  return { job, rows, columns, header: header?.cells, title, language };
}
