import { unguard } from './guard.ts';
import { SAMPLE_ROWS } from './header.ts';
import type { Layout } from './layout.ts';
import { markerRemover } from './markers.ts';
import type { Role } from './reading.ts';
import {
  countFilled,
  isFilled,
  type Job,
  limitRows,
  noteLines,
  type Row,
  type Source,
  shareOf,
} from './source.ts';

/** An entry as the file has it, before the rules are applied. */
export interface Candidate {
  line: number;
  phrase: string;
  clue?: string;
  category?: string;
  problem?: string;
}

function columnsWith(role: Role, { columns }: Layout): number[] {
  return [...columns.keys()].filter((column) => columns[column]?.role === role);
}

/** The number of cells that nearly every row keeps to, so that one more means an unquoted separator. */
function findWidth({ rows, header }: Layout, { format, separator }: Source): number {
  if (format !== 'table' || (separator !== ',' && separator !== ';')) return Infinity;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const widths = sample.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const width = header?.cells.length ?? widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  const kept = shareOf(sample, ({ cells }) => cells.length <= width) >= 0.5;
  return kept && width > 1 ? width : Infinity;
}

function findProblem(row: Row, width: number, header: Row | undefined): string | undefined {
  const { cells, literal, problem } = row;
  if (problem || literal) return problem;
  if (cells.length > width && cells.slice(width).some(isFilled)) {
    return `It has more than ${width} cells: put quotation marks around a cell that contains the separator.`;
  }
  const repeated =
    header && cells.length > 1 && cells.every((cell, column) => cell === (header.cells[column] ?? ''));
  return repeated && countFilled(cells) === countFilled(header.cells) && countFilled(cells) > 1
    ? 'It repeats the header.'
    : undefined;
}

/** Picks the phrase, clue and category out of each row, and takes list numbers and bullets off. */
export function pickCandidates(
  layout: Layout,
  source: Source,
  job: Job,
): { candidates: Candidate[]; markers: boolean } {
  const { rows, columns, header } = layout;
  const phrases = columnsWith('phrase', layout);
  const [[clue = -1], [category = -1]] = [columnsWith('clue', layout), columnsWith('category', layout)];
  const width = findWidth(layout, source);
  const isSheet = source.format === 'table' || source.format === 'xlsx';
  const cellOf = ({ cells }: Row, column: number) => {
    const cell = column < 0 ? undefined : cells[column];
    return isSheet && cell ? unguard(cell) : cell;
  };
  const { markers } = job.options;
  const trimming = markers ?? (source.format !== 'json' && source.format !== 'kvtml');
  const candidates: Candidate[] = [];
  const marked: number[] = [];

  for (const column of phrases) {
    const first = column === phrases[0];
    const texts = rows.filter(({ literal }) => !literal).map(({ cells }) => cells[column] ?? '');
    const unmark = trimming
      ? markerRemover(texts, { forced: markers === true, bare: source.format === 'lines' })
      : undefined;
    const heading =
      phrases.length > 1 && !/^(word|phrase)s? ?\d*$/i.test(columns[column]?.heading ?? '')
        ? columns[column]?.heading
        : undefined;
    for (const row of rows) {
      const { line, cells, literal, group, failed } = row;
      const written = cells[literal ? 0 : column] ?? '';
      const problem = findProblem(row, width, header);
      if (problem || literal) {
        if (first) candidates.push({ line, phrase: written, category: group, problem });
      } else if (isFilled(written)) {
        const guarded = cellOf(row, column) ?? '';
        const phrase = guarded === written && unmark ? unmark(written) : guarded;
        if (phrase !== guarded) marked.push(line);
        const own = cellOf(row, category);
        limitRows(
          candidates.push({
            line,
            phrase,
            clue: cellOf(row, clue),
            category: isFilled(own) ? own : (heading ?? group),
          }),
          job,
        );
      } else if (first && !phrases.some((other) => isFilled(cells[other]))) {
        const why = failed
          ? 'Its formula has an error or no saved result.'
          : 'It has nothing in the phrase column.';
        candidates.push({ line, phrase: '', problem: why });
      }
    }
  }
  const failures = rows.filter(({ failed }) => failed).map(({ line }) => line);
  noteLines(
    job,
    failures,
    (where) => `A formula on ${where} has an error or no saved result, so its cell counts as empty.`,
  );
  noteLines(job, marked, (where) => `A list number or bullet was taken off ${where}.`);
  return { candidates, markers: marked.length > 0 };
}
