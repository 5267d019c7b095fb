import type { Sentence } from '@hangman/engine';
import type { Layout } from '../columns/layout.ts';
import { markerRemover } from '../columns/markers.ts';
import type { Job } from '../job.ts';
import type { Role } from '../reading.ts';
import { median, SAMPLE_ROWS, shareOf } from '../sample.ts';
import { countFilled, isFilled, type Row, type Source } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { unguard } from './guard.ts';

/** An entry as the file has it, before the rules are applied. */
export interface Candidate {
  line: number;
  phrase: string;
  clue?: string;
  category?: string;
  problem?: Sentence;
  /** A list number or a bullet was taken off. */
  marked?: boolean;
}

const SAMPLE_PHRASES = 1000;

function columnsWith(role: Role, { columns }: Layout): number[] {
  return [...columns.keys()].filter((column) => columns[column]?.role === role);
}

/** Phrases from all over the table, as the top of a sorted list is all A. */
export function samplePhrases(layout: Layout): string[] {
  const columns = columnsWith('phrase', layout);
  const step = Math.ceil((layout.rows.length * columns.length) / SAMPLE_PHRASES);
  return layout.rows
    .filter((_, index) => index % step === 0)
    .flatMap(({ cells, literal }) => (literal ? cells : columns.map((column) => cells[column])))
    .filter(isFilled);
}

function removerFor(column: number, { rows }: Layout, { format }: Source, job: Job) {
  if (!(job.options.markers ?? (format !== 'json' && format !== 'kvtml'))) return (text: string) => text;
  const texts = rows.map(({ cells, literal }) => (literal ? undefined : cells[column]));
  return markerRemover(texts, format === 'lines', job);
}

/** A function that says why a row cannot be an entry, whatever its phrase. */
function problemFinder({ rows, header = [] }: Layout, { format, separator }: Source) {
  const widths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  const width = header.length || median(widths);
  // One cell more than most rows have means a separator without its quotes.
  const strict =
    format === 'table' &&
    /^[,;]$/.test(separator ?? '') &&
    width > 1 &&
    shareOf(widths, (each) => each <= width) >= 0.5;
  const headed = countFilled(header) > 1;
  return ({ cells, literal, problem }: Row): Sentence | undefined => {
    if (problem || literal) return problem;
    if (strict && cells.findLastIndex(isFilled) >= width) return say('skip.cells', width);
    return headed && header.every((heading, at) => heading === (cells[at] ?? ''))
      ? say('skip.header')
      : undefined;
  };
}

/** A function that reads the entry which a row has in this column. */
function columnReader(column: number, layout: Layout, source: Source, job: Job): (row: Row) => Candidate {
  const [[clue], [category]] = [columnsWith('clue', layout), columnsWith('category', layout)];
  const unmark = removerFor(column, layout, source, job);
  const guarded = source.format === 'table' || source.format === 'xlsx';
  // Lists that stand side by side are named by their headings.
  const { heading = '' } = layout.columns[column] ?? {};
  const named = columnsWith('phrase', layout).length > 1 && !/^((word|phrase)s? ?\d*)?$/i.test(heading);
  const cellOf = ({ cells }: Row, index: number | undefined) => {
    const cell = index === undefined ? undefined : cells[index];
    return isFilled(cell) ? (guarded ? unguard(cell) : cell) : undefined;
  };
  return (row) => {
    const written = cellOf(row, column) ?? '';
    const phrase = written === row.cells[column] ? unmark(written) : written;
    return {
      line: row.line,
      phrase,
      clue: cellOf(row, clue),
      category: cellOf(row, category) ?? (named ? heading : row.group),
      marked: phrase !== written,
    };
  };
}

/** The entries of a table, one at a time: a large list has no room for all of them twice. */
export function* candidatesOf(layout: Layout, source: Source, job: Job): Generator<Candidate> {
  const columns = columnsWith('phrase', layout);
  const findProblem = problemFinder(layout, source);
  for (const column of columns) {
    const read = columnReader(column, layout, source, job);
    for (const row of layout.rows) {
      const { line, cells, literal, group, failed } = row;
      const problem = findProblem(row);
      if (!problem && !literal && isFilled(cells[column])) yield read(row);
      // What concerns the whole row is told once, with its first column.
      else if (column !== columns[0]) continue;
      else if (problem || literal) yield { line, phrase: cells[0] ?? '', category: group, problem };
      else if (!columns.some((other) => isFilled(cells[other]))) {
        yield { line, phrase: '', problem: say(failed ? 'skip.formula' : 'skip.no_phrase') };
      }
    }
  }
}
