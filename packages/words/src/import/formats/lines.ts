import { LIMITS } from '@hangman/engine';
import { SAMPLE_ROWS } from '../header.ts';
import { hasMarker } from '../markers.ts';
import { say } from '../sentences.ts';
import { isFilled, type Job, limitRows, noteLines, type Row, type Source, shareOf } from '../source.ts';

export const FEWEST_ITEMS = 5;
const FEWEST_WORDS = 15;
const SURELY_NO_SENTENCE = 100;
const COMMAS = [',', ';', '，', '、', '،'];

export function splitLines(text: string, job: Job): string[] {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  limitRows(count, job);
  return text.split('\n');
}

export function isComment(line: string, job: Job): boolean {
  return job.options.comments !== false && line.trimStart().startsWith('#');
}

export function noteComments(lines: readonly number[], job: Job): void {
  noteLines(job, lines, (where) => say('note.comments', where));
}

/** The lines that say something. One that starts with a backslash is a phrase as it stands. */
export function readLines(lines: readonly string[], job: Job): Row[] {
  const rows: Row[] = [];
  const comments: number[] = [];
  const escaped: number[] = [];
  let line = 0;
  for (const text of lines) {
    line++;
    if (!isFilled(text)) continue;
    if (isComment(text, job)) comments.push(line);
    else if (text.startsWith('\\')) {
      escaped.push(line);
      rows.push({ line, cells: [text.slice(1)], literal: true });
    } else rows.push({ line, cells: [text] });
  }
  noteComments(comments, job);
  noteLines(job, escaped, (where) => say('note.backslash', where));
  return rows;
}

/** The comma or semicolon with which a single line holds a whole list. */
export function findItemSeparator(line: string): string | undefined {
  const counts = COMMAS.map((comma) => line.split(comma, 1000).filter(isFilled).length);
  const most = Math.max(...counts);
  // In "a, b; c, d; e, f; g, h; i, j" the semicolons part the items.
  if ((counts[1] ?? 0) >= FEWEST_ITEMS) return ';';
  return most >= FEWEST_ITEMS ? COMMAS[counts.indexOf(most)] : undefined;
}

/** Whether a single line is too long to be a phrase, and is not just a long sentence. */
export function isRunOfWords(line: string): boolean {
  const words = line.trim().split(/\s+/, SURELY_NO_SENTENCE);
  if (words.length === SURELY_NO_SENTENCE) return true;
  return words.length >= FEWEST_WORDS && words.join(' ').length > LIMITS.phrase && !/[.,;:!?]/.test(line);
}

/** Makes a row of each piece of each line. */
export function splitRows(rows: readonly Row[], split: (line: string) => string[], job: Job): Row[] {
  const pieces: Row[] = [];
  for (const row of rows) {
    if (row.literal) pieces.push(row);
    else {
      for (const piece of split(row.cells[0] ?? '')) {
        if (isFilled(piece)) limitRows(pieces.push({ line: row.line, cells: [piece] }), job);
      }
    }
  }
  return pieces;
}

/** Says what a text read line by line may have been meant as. */
export function noteDoubts(rows: readonly Row[], job: Job): void {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ literal }) => !literal);
  const texts = sample.map(({ cells }) => cells[0] ?? '');
  const doubts: [(text: string) => boolean, 'tab' | 'comma' | 'dash'][] = [
    [(text) => /\S\s*[\t|]\s*\S/.test(text.slice(0, 200)) && !hasMarker(text), 'tab'],
    [(text) => /\p{L}[,;]\p{L}/u.test(text), 'comma'],
    [(text) => /\S( [-–—=]|:) \S/.test(text) && !hasMarker(text), 'dash'],
  ];
  const doubt = doubts.find(([test]) => shareOf(texts, test) > 0.5);
  if (doubt) job.notes.push(say('note.maybe_columns', doubt[1]));
  // "-ing" and "-ed" may be just what a teacher means, so these stay, but not unremarked.
  if (shareOf(texts, (text) => /^\s*["'“‘[*-]\p{L}|[,;]\s*$/u.test(text.slice(0, 200))) > 0.5) {
    job.notes.push(say('note.punctuation'));
  }
  if (texts.some((text) => findItemSeparator(text))) {
    job.notes.push(say('note.maybe_items'));
  }
  const headings = sample.filter(({ cells }) => cells[0]?.trimEnd().endsWith(':')).map(({ line }) => line);
  noteLines(job, headings, (where) => say('note.maybe_heading', where));
}

export function singleColumn(format: 'lines' | 'items' | 'words', rows: Row[], separator?: string): Source {
  return { format, separator, tables: [{ rows, roles: ['phrase'] }] };
}
