import { type Sentence, tidy } from '@hangman/engine';
import { countHeadings, countTitles, findHeader, looksLikeTitle, startsAlone } from './header.ts';
import type { Column } from './reading.ts';
import { chosenRoles, guessRoles, sampleColumns } from './roles.ts';
import { quote, say } from './sentences.ts';
import { countFilled, isFilled, type Job, noteLines, type Row, type Table } from './source.ts';

/** A table with its titles and header set aside, and a role for each column. */
export interface Layout {
  rows: Row[];
  columns: Column[];
  header?: Row;
  title?: string;
}

const SHOWN_CELLS = 3;
const NEIGHBOURS = 10;
const LONGEST_LABEL = 100;

/** A title or a heading as it can be shown. */
export function label(text: string): string {
  return tidy(text.trim().slice(0, LONGEST_LABEL)).replace(/[\p{Cc}\p{Cs}]/gu, '');
}

/** The rows above the entries, and which of them is the header. */
function splitTop({ rows, headings, roles }: Table, job: Job): { top: Row[]; header?: Row } {
  const { firstLine } = job.options;
  const headed = !headings && !roles;
  if (firstLine !== undefined) {
    const top = rows.filter(({ line }) => line < firstLine);
    const last = top.at(-1);
    const isHeader = last && (countFilled(last.cells) > 1 || countHeadings(last.cells) > 0);
    return { top, header: headed ? (top[findHeader(top)] ?? (isHeader ? last : undefined)) : undefined };
  }
  if (!headed) return { top: [] };
  const index = findHeader(rows);
  return { top: rows.slice(0, index >= 0 ? index + 1 : countTitles(rows)), header: rows[index] };
}

function describe(columns: readonly Column[]): Sentence {
  const parts = columns.flatMap(({ role, heading, sample }, index) =>
    heading || sample.length > 0 || role !== 'skip'
      ? [say('part.column', index + 1, role, heading && quote(heading))]
      : [],
  );
  return say('note.columns', parts);
}

function doubtTitle(rows: readonly Row[], job: Job): void {
  const [first, ...rest] = rows
    .slice(0, NEIGHBOURS)
    .map(({ cells }) => countFilled(cells) === 1 && looksLikeTitle(cells.join('')));
  const doubtful = (first && rest.length > 0 && !rest.includes(true)) || startsAlone(rows);
  if (doubtful && rows[0] && job.options.firstLine === undefined) {
    job.notes.push(say('note.maybe_title', rows[0].line));
  }
}

export function layOut(table: Table, job: Job): Layout {
  const { top, header } = splitTop(table, job);
  const rows = top.length > 0 ? table.rows.slice(top.length) : table.rows;
  const headings = (table.headings ?? header?.cells ?? []).map((cell) => label(cell));
  const samples = sampleColumns(rows, headings);
  if (samples.length === 0) samples.push([]);
  const chosen = job.options.columns;
  const roles =
    chosen === undefined
      ? (table.roles ?? guessRoles(headings, samples))
      : chosenRoles(chosen, headings, samples.length);
  const columns = samples.map((cells, index) => ({
    role: roles[index] ?? 'skip',
    ...(headings[index] && { heading: headings[index] }),
    sample: cells.slice(0, SHOWN_CELLS).map(label),
  }));

  const titles = top.filter((row) => row !== header);
  const titleLines = titles.map(({ line }) => line);
  noteLines(job, titleLines, (where) => say('note.titles', where));
  if (header) job.notes.push(say('note.header', header.line));
  else if (!table.headings && !table.roles && rows[0]) {
    job.notes.push(say('note.no_header', rows[0].line));
  }
  if (!header && !table.headings) doubtTitle(rows, job);
  if (columns.length > 1) job.notes.push(describe(columns));
  const failures = rows.filter(({ failed }) => failed).map(({ line }) => line);
  noteLines(job, failures, (where) => say('note.formula', where));
  const title = titles[0]?.cells.find(isFilled);
  return { rows, columns, header, title };
}
