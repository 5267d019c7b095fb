// Text that another program wrote, and that says how it is to be read.
import { decodeHTML } from 'entities/decode';
import { askWhether, type Job, note } from '../job.ts';
import {
  isFilled,
  MOST_COLUMNS,
  type Row,
  SAMPLE_ROWS,
  type Source,
  shareOf,
  type Table,
  textOf,
} from '../table.ts';
import { say } from '../wording/sentences.ts';
import { readDelimited, splitItems } from './delimited.ts';
import { findSeparator, separatorNamed } from './separator.ts';

const MARKUP =
  /<\/?(b|i|u|p|br|div|span|font|img|em|strong)\b[^<>]*>|&(nbsp|amp|quot|#\d+);|\[sound:|\{\{c\d+::|\*\*?\p{L}[^*]*\*/iu;
const RULER = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

/** A cell without its HTML, Anki's sounds and cloze marks, and Markdown's emphasis and links. */
function withoutMarkup(cell: string): string {
  const bare = cell
    .replace(/<(style|script|rt|rp)\b[^<>]*>[^<]*<\/\1>|<!--[^<]*?-->/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
    .replace(/<\/?[a-z!][^<>]*>/gi, '')
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, hidden: string) => hidden.split('::')[0] ?? '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/(?<!\d)(\*\*?|`)(?=\S)([^*`]+)(?<=\S)\1/g, '$2');
  return decodeHTML(bare);
}

/** Takes the markup off, if the text has `stated` that it has some, or if that is the answer. */
export function takeOffMarkup(all: readonly Row[], stated: boolean, job: Job): void {
  const isMarked = ({ cells, literal }: Row) => !literal && cells.some((cell) => MARKUP.test(cell));
  const lines = all.slice(0, SAMPLE_ROWS).filter(isMarked);
  if (!stated && !(lines.length > 0 && askWhether(job, 'markup', { lines }))) return;
  for (const row of all) if (!row.literal) row.cells = row.cells.map(withoutMarkup);
}

/** Anki's "Notes in Plain Text". Only its top has comments, as a note's id may start with `#`. */
export function readAnki(lines: readonly string[], job: Job): Source | undefined {
  const start = lines.findIndex((line) => !/^#([a-z ]+:|\s|$)/.test(line));
  const top = lines.slice(0, Math.max(0, start));
  const said = (key: string) =>
    top
      .find((line) => line.startsWith(`#${key}:`))
      ?.slice(key.length + 2)
      .replace(/(?<=.)\s+$/, '');
  const special = ['guid', 'notetype', 'tags', 'deck'].map((kind) => Number(said(`${kind} column`)) - 1);
  const given = job.options.separator ?? said('separator');
  if (!said('separator') && !said('html') && !special.some((column) => column >= 0)) return undefined;
  const body = lines.map((line, index) => (index < top.length ? '' : line));
  const separator = given
    ? separatorNamed(given)
    : findSeparator(body.slice(top.length, SAMPLE_ROWS), true, job);
  const rows = readDelimited(body, separator, {}, job);
  takeOffMarkup(rows, said('html') === 'true', job);
  const roles: Table['roles'] = [];
  for (const column of special) if (column >= 0 && column < MOST_COLUMNS) roles[column] = 'skip';
  const decks = rows.map(({ cells }) => cells[special[3] ?? -1]?.split('::').at(-1));
  if (new Set(decks).size > 1) for (const [index, row] of rows.entries()) row.group = decks[index];
  const named = splitItems(said('columns') ?? '', separator ?? '\t');
  note(job, say('note.format', 'Anki'));
  return { format: 'table', separator, tables: [{ rows, roles, headings: named.length > 1 ? named : [] }] };
}

/** A Hunspell dictionary: a count, then `word/FLAGS` on each line. An indented line is a comment. */
export function readHunspell(rows: readonly Row[], job: Job): Row[] | undefined {
  const [count = '', ...sample] = rows.slice(0, SAMPLE_ROWS).map(textOf);
  const flagged = shareOf(sample, (line) => /^[^\s/]+\/\S/.test(line)) > 0.2;
  const signs = [flagged, /^\d+\s*([\t#].*)?$/.test(count), /\.dic$/i.test(job.options.name ?? '')];
  if (signs.filter(Boolean).length < 2) return undefined;
  note(job, say('note.format', 'Hunspell'));
  const words = rows.slice(Number(signs[1])).filter((row) => !/^[\s/]/.test(textOf(row)));
  const bare = (row: Row) => textOf(row).replace(/((?<!\\)\/|\t| [a-z]{2}:).*/, '');
  for (const row of words) if (!row.literal) row.cells = [bare(row).replaceAll('\\/', '/')];
  return words;
}

/** The tables of a Markdown page, each under its own header. */
export function readMarkdown(lines: readonly string[], rows: readonly Row[], job: Job): Source | undefined {
  const tables: Table[] = [];
  const read = new Set<number>();
  // The bar that a cell holds as `\|` parts nothing.
  const cellsOf = (line = '') =>
    splitItems(line.replaceAll('\\|', '\0'), '|').map((cell) => withoutMarkup(cell.replaceAll('\0', '|')));
  for (let at = 1; at < lines.length; at++) {
    if (!lines[at - 1]?.includes('|') || !RULER.test(lines[at] ?? '')) continue;
    const table = { rows: [] as Row[], headings: cellsOf(lines[at - 1]) };
    read.add(at).add(at + 1);
    while (lines[at + 1]?.includes('|')) {
      const cells = cellsOf(lines[++at]);
      if (cells.some(isFilled)) table.rows.push({ line: at + 1, cells });
      read.add(at + 1);
    }
    tables.push(table);
  }
  if (tables.length === 0) return undefined;
  const unread = rows.filter(({ line }) => !read.has(line));
  note(job, say('note.format', 'Markdown'));
  note(job, say('note.unread'), unread);
  return { format: 'table', separator: '|', tables };
}
