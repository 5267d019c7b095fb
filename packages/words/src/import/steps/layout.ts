import { LIMITS } from '@hangman/engine';
import { doubtHeader, findHeader, guessHeader } from '../guesses/header.ts';
import { languageOf } from '../guesses/headings.ts';
import { SAMPLE_ROWS } from '../guesses/measures.ts';
import { asQuiz } from '../guesses/quiz.ts';
import { type Arrangements, guessRoles } from '../guesses/roles.ts';
import { isTitle } from '../guesses/unlike.ts';
import { ask, askWhether, type Job, note, placed } from '../job.ts';
import type { Column, Role } from '../reading.ts';
import { countFilled, isFilled, label, MOST_COLUMNS, type Row, type Table, widthOf } from '../table.ts';
import { quote, say } from '../wording/sentences.ts';
import { chosenRoles } from './chosen-roles.ts';
import { treatUnlike } from './unlike.ts';

const MOST_ANSWERS = 5;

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

/** The rows above a table's entries, if the user or a header of known words says where they end. */
function findTop(table: Table, job: Job): { top: Row[]; header?: Row } | undefined {
  const { firstLine } = job.options;
  const plain = table.headings || table.roles?.[0] === 'phrase';
  if (firstLine !== undefined) {
    const top = table.rows.filter(({ line }) => line < firstLine);
    const last = top.slice(-1).find((row) => widthOf(row) > 1 && !isTitle(row));
    return { top, header: plain ? undefined : (top[findHeader({ rows: top })] ?? last) };
  }
  const at = plain ? -1 : findHeader(table);
  if (at < 0) return table.headings && { top: [] };
  const doubt = doubtHeader(table.rows.slice(0, SAMPLE_ROWS), at, table);
  const isHeader = !doubt || askWhether(job, 'header', doubt);
  return isHeader ? { top: table.rows.slice(0, at + 1), header: table.rows[at] } : { top: [] };
}

/** Sets aside the titles, the header, and the lines among the entries that are none. */
function findEntries(table: Table, job: Job): { top: Row[]; header?: Row; rows: Row[] } {
  const known = findTop(table, job);
  const below = known?.top.length ? table.rows.slice(known.top.length) : table.rows;
  if (table.headings) return { top: [], ...known, rows: below };
  const { rows, titles } = treatUnlike({ ...table, rows: below }, !known, job);
  if (known) return { ...known, rows };
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const header = askWhether(job, 'header', guessHeader(sample)) ? sample[0] : undefined;
  return header
    ? { top: [...titles, header], header, rows: rows.filter((row) => row !== header) }
    : { top: titles, rows };
}

function askRoles({ role, ways, likely }: Arrangements, headings: readonly string[], job: Job): Role[] {
  const answers = ways.slice(0, MOST_ANSWERS).map((roles) => {
    const at = roles.indexOf(role);
    const one = say('answer.column', at + 1, headings[at] && quote(headings[at]));
    return {
      label: roles.lastIndexOf(role) > at ? say('answer.every_column') : one,
      options: { columns: roles.join() },
    };
  });
  const question = placed(job, say(`doubt.${role}_column`));
  return ways[ways.length > 1 ? ask(job, { about: 'columns', question, answers }, likely) : 0] ?? [];
}

export function layOut(parsed: Table, job: Job): Layout {
  const table = asQuiz(parsed) ?? parsed;
  const { top, header, rows } = findEntries(table, job);
  const headings = (table.headings ?? header?.cells ?? []).slice(0, MOST_COLUMNS).map(label);
  const samples = sampleColumns(rows, headings);
  const chosen = job.options.columns;
  const roles =
    chosen === undefined
      ? askRoles(guessRoles(headings, samples, table), headings, job)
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
