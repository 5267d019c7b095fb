import {
  type Alphabet,
  type Entry,
  givesAway,
  identityOf,
  LIMITS,
  type Sentence,
  sentenceOf,
} from '@hangman/engine';
import { SAMPLE_ROWS } from '../guesses/measures.ts';
import { guessNumbering, withoutMarker } from '../guesses/numbering.ts';
import { readWritten } from '../guesses/written.ts';
import { askWhether, type Job, limitRows, note, placed } from '../job.ts';
import { unguard } from '../parsers/markers.ts';
import type { Role, Skipped } from '../reading.ts';
import { countFilled, isFilled, MOST_COLUMNS, median, type Row, type Source } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { detailReader, readListed } from './entry-text.ts';
import type { Layout } from './layout.ts';

const SAMPLE_PHRASES = 1000;
const DETAILS = ['clue', 'category', 'also', 'note'] as const;

const columnsWith = (role: Role, { columns }: Layout) =>
  [...columns.keys()].filter((column) => columns[column]?.role === role);

/** Phrases from all over the table, as the top of a sorted list is all A. */
export function samplePhrases(layout: Layout): string[] {
  const columns = columnsWith('phrase', layout);
  const step = Math.ceil((layout.rows.length * columns.length) / SAMPLE_PHRASES);
  return layout.rows
    .filter((_, index) => index % step === 0)
    .flatMap(({ cells }) => columns.map((column) => cells[column]))
    .filter(isFilled)
    .map((cell) => readWritten(cell).phrase);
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

/** A function that takes the marker off one of these texts, as is answered. */
function markerRemover(texts: readonly (string | undefined)[], bare: boolean, job: Job) {
  const { kinds, ranks } = guessNumbering(texts, bare);
  const all =
    job.options.markers ?? askWhether(job, 'numbers', ranks, [{ markers: true }, { markers: false }]);
  return (text: string) => withoutMarker(text, all ? undefined : kinds);
}

/** Applies the game's rules to the rows of one table after another. */
export function collectEntries(layouts: readonly Layout[], source: Source, alphabet: Alphabet) {
  const found = { markers: false, skipped: [] as Skipped<Sentence>[], entries: [] as Entry[] };
  const readDetail = {
    note: detailReader('clue'),
    clue: detailReader('clue'),
    category: detailReader('category'),
  };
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
    const also = written.also?.map((other) => readListed(other, alphabet)) ?? [];
    for (const other of also) {
      if (other.ok) entry.also = [...(entry.also ?? []), other.value];
      else remark(row, say('note.left_off', sentenceOf(other.error)));
    }
    for (const what of ['note', 'clue', 'category'] as const) {
      const detail = readDetail[what](written[what] ?? '');
      if (!detail.ok) remark(row, say('note.left_off', sentenceOf(detail.error)));
      else if (detail.value) entry[what] = detail.value;
    }
    const { phrase, also: others = [], clue } = entry;
    if (clue && [phrase, ...others].some((answer) => givesAway(clue, answer, alphabet)))
      remark(row, say('note.telling_clue'));
    found.entries.push(entry);
    return undefined;
  }

  /** A function that adds the entry which a row has in this column. */
  function columnReader(column: number, layout: Layout) {
    const { rows, job } = layout;
    const [clue, category, also, noted] = DETAILS.map((role) => columnsWith(role, layout)[0]);
    const asWritten = job.options.alternatives !== false && also === undefined;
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
      if (!isFilled(phrase)) return undefined;
      const others = cellOf(row, also).split(' / ', LIMITS.alternatives).filter(isFilled);
      const details = {
        also: others,
        note: cellOf(row, noted),
        clue: row.clue ?? cellOf(row, clue),
        category: group,
      };
      const read = asWritten && !row.literal ? readWritten(phrase, isFilled(details.clue)) : { phrase };
      if (read.also || read.note) remark(row, say('note.alternatives'));
      return add(row, { ...details, ...read });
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
