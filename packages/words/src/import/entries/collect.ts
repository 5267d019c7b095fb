import { type Alphabet, type Entry, givesAway, type Sentence, sentenceOf } from '@hangman/engine';
import type { Layout } from '../columns/layout.ts';
import { markerRemover, unguard } from '../columns/markers.ts';
import { limitRows, note, placed } from '../job.ts';
import type { Role, Skipped } from '../reading.ts';
import { countFilled, isFilled, MOST_COLUMNS, median, type Row, SAMPLE_ROWS, type Source } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { detailReader, identityOf, readListed } from './entry-text.ts';

const SAMPLE_PHRASES = 1000;

const columnsWith = (role: Role, { columns }: Layout) =>
  [...columns.keys()].filter((column) => columns[column]?.role === role);

/** Phrases from all over the table, as the top of a sorted list is all A. */
export function samplePhrases(layout: Layout): string[] {
  const columns = columnsWith('phrase', layout);
  const step = Math.ceil((layout.rows.length * columns.length) / SAMPLE_PHRASES);
  return layout.rows
    .filter((_, index) => index % step === 0)
    .flatMap(({ cells }) => columns.map((column) => cells[column]))
    .filter(isFilled);
}

/** A function that says why a row has no entry in any of these columns. */
function problemFinder({ rows, header = [] }: Layout, columns: number[], { format, separator = '' }: Source) {
  const usual = median(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  // One cell more than most rows have means a separator without its quotes.
  const due = header.length || usual;
  const strict = format === 'table' && /^[,;]$/.test(separator) && due > 1 && usual <= due;
  const width = Math.min(strict ? due : Infinity, MOST_COLUMNS);
  const headed = countFilled(header) > 1;
  return ({ cells, problem, failed }: Row): Sentence | undefined => {
    if (cells.length > width && cells.findLastIndex(isFilled) >= width) return say('skip.cells', width);
    if (headed && header.every((heading, at) => heading === (cells[at] ?? ''))) return say('skip.header');
    if (problem || columns.some((column) => isFilled(cells[column]))) return problem;
    return say(failed ? 'note.formula' : 'skip.no_phrase');
  };
}

/** Applies the game's rules to the rows of one table after another. */
export function collectEntries(layouts: readonly Layout[], source: Source, alphabet: Alphabet) {
  const found = { markers: false, skipped: [] as Skipped<Sentence>[], entries: [] as Entry[] };
  const readDetail = { clue: detailReader('clue'), category: detailReader('category') };
  const { format } = source;
  /** The line of each entry, by its identity. */
  const seen = new Map<string, number>();
  /** The rows of this table that each note is about. */
  const remarks = new Map<string, [Sentence, Row[]]>();
  const cellOf = ({ cells, literal }: Row, column = -1) => {
    const cell = (column >= 0 && cells[column]) || '';
    return !literal && (format === 'table' || format === 'xlsx') ? unguard(cell) : cell;
  };

  function remark(row: Row, sentence: Sentence): void {
    const key = sentence.args ? JSON.stringify(sentence) : sentence.key;
    if (!remarks.has(key)) remarks.set(key, [sentence, []]);
    remarks.get(key)?.[1].push(row);
  }

  /** Adds an entry as the file has it, or says why not. */
  function add(row: Row, written: Entry): Sentence | undefined {
    const read = readListed(written.phrase, alphabet);
    if (!read.ok) return sentenceOf(read.error);
    const identity = identityOf(read.value, alphabet.language.code);
    const earlier = seen.get(identity);
    if (earlier) return layouts.length > 1 ? say('skip.duplicate_elsewhere') : say('skip.duplicate', earlier);
    seen.set(identity, row.line);
    const entry: Entry = { phrase: read.value };
    for (const what of ['clue', 'category'] as const) {
      const detail = readDetail[what](written[what] ?? '');
      if (!detail.ok) remark(row, say('note.left_off', sentenceOf(detail.error)));
      else if (detail.value) entry[what] = detail.value;
    }
    if (entry.clue && givesAway(entry.clue, entry.phrase, alphabet)) remark(row, say('note.telling_clue'));
    found.entries.push(entry);
    return undefined;
  }

  /** A function that adds the entry which a row has in this column. */
  function columnReader(column: number, layout: Layout) {
    const { rows, job } = layout;
    const [[clue], [category]] = [columnsWith('clue', layout), columnsWith('category', layout)];
    const marked = job.options.markers ?? (format !== 'json' && format !== 'kvtml');
    const texts = marked && rows.map(({ cells, literal }) => (literal ? undefined : cells[column]));
    const unmark = texts && markerRemover(texts, format === 'lines', job);
    // Lists that stand side by side are named by their headings.
    const { heading = '' } = layout.columns[column] ?? {};
    const named = columnsWith('phrase', layout).length > 1 && !/^((word|phrase)s? ?\d*)?$/i.test(heading);
    return (row: Row) => {
      const cell = cellOf(row, column);
      const phrase = unmark && !row.literal && cell === row.cells[column] ? unmark(cell) : cell;
      if (phrase !== cell) remark(row, say('note.markers'));
      const group = cellOf(row, category).trim() || (named ? heading : row.group);
      // A number or a bullet with nothing after it is a blank line.
      return isFilled(phrase) ? add(row, { phrase, clue: cellOf(row, clue), category: group }) : undefined;
    };
  }

  for (const layout of layouts) {
    const columns = columnsWith('phrase', layout);
    const findProblem = problemFinder(layout, columns, source);
    for (const column of columns) {
      const read = columnReader(column, layout);
      for (const row of layout.rows) {
        // What concerns a whole row is told once, with its first column.
        const [problem, first] = [findProblem(row), column === columns[0]];
        if (first && row.failed) remark(row, say('note.formula'));
        const reason = problem ? first && problem : read(row);
        if (reason) found.skipped.push({ line: row.line, reason: placed(layout.job, reason) });
        limitRows(found.entries.length + found.skipped.length, layout.job);
      }
    }
    for (const [sentence, rows] of remarks.values()) note(layout.job, sentence, rows);
    found.markers ||= remarks.has('note.markers');
    remarks.clear();
  }
  return found;
}
