// Text that another program wrote, and that says how it is to be read.
import { decodeHTML } from 'entities/decode';
import { askWhether } from '../ask.ts';
import { type Job, nameLines, noteLines } from '../job.ts';
import { SAMPLE_ROWS, shareOf } from '../sample.ts';
import { isFilled, MOST_COLUMNS, type Row, type Source, type Table } from '../table.ts';
import { say } from '../wording/sentences.ts';
import { readDelimited, splitItems } from './delimited.ts';
import { textOf } from './lines.ts';
import { separatorNamed, tableSeparator } from './separator.ts';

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

function takeOffMarkup(rows: readonly Row[]): void {
  for (const row of rows) if (!row.literal) row.cells = row.cells.map(withoutMarkup);
}

/** For a text that does not say whether it has markup. */
export function askMarkup(rows: readonly Row[], job: Job): void {
  const isMarked = ({ cells, literal }: Row) => !literal && cells.some((cell) => MARKUP.test(cell));
  const marked = rows.slice(0, SAMPLE_ROWS).filter(isMarked);
  if (marked.length > 0 && askWhether(job, 'markup', nameLines(marked))) takeOffMarkup(rows);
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
  const separator = given ? separatorNamed(given) : tableSeparator(body.slice(top.length, SAMPLE_ROWS));
  const rows = readDelimited(body, separator, {}, job);
  if (said('html') === 'true') takeOffMarkup(rows);
  else askMarkup(rows, job);
  const roles: Table['roles'] = [];
  for (const column of special) if (column >= 0 && column < MOST_COLUMNS) roles[column] = 'skip';
  const decks = rows.map(({ cells }) => cells[special[3] ?? -1]?.split('::').at(-1));
  if (new Set(decks).size > 1) for (const [index, row] of rows.entries()) row.group = decks[index];
  const headings = splitItems(said('columns') ?? '', separator ?? '\t').filter(
    (_, __, all) => all.length > 1,
  );
  job.notes.push(say('note.anki'));
  return { format: 'table', separator, tables: [{ rows, roles, headings }] };
}

/** A Hunspell dictionary: a count, then `word/FLAGS` on each line. An indented line is a comment. */
export function readHunspell(rows: readonly Row[], job: Job): Row[] | undefined {
  const [count = '', ...sample] = rows.slice(0, SAMPLE_ROWS).map(textOf);
  const flagged = shareOf(sample, (line) => /^[^\s/]+\/\S/.test(line)) > 0.2;
  const signs = [flagged, /^\d+\s*([\t#].*)?$/.test(count), /\.dic$/i.test(job.options.name ?? '')];
  if (signs.filter(Boolean).length < 2) return undefined;
  job.notes.push(say('note.hunspell'));
  const words = rows.slice(Number(signs[1])).filter((row) => !/^[\s/]/.test(textOf(row)));
  const bare = (row: Row) => textOf(row).replace(/((?<!\\)\/|\t| [a-z]{2}:).*/, '');
  for (const row of words) if (!row.literal) row.cells = [bare(row).replaceAll('\\/', '/')];
  return words;
}

/** The tables of a Markdown page, each under its own header. */
export function readMarkdown(lines: readonly string[], rows: readonly Row[], job: Job): Source | undefined {
  const tables: Table[] = [];
  if (!lines.some((line) => line.includes('|') && RULER.test(line))) return undefined;
  const left = new Set(rows.map(({ line }) => line));
  // The bar that a cell holds as `\|` parts nothing.
  const cellsOf = (line = '') =>
    splitItems(line.replaceAll('\\|', '\0'), '|').map((cell) => withoutMarkup(cell.replaceAll('\0', '|')));
  for (let at = 1; at < lines.length; at++) {
    if (!RULER.test(lines[at] ?? '') || !lines[at - 1]?.includes('|')) continue;
    const table = { rows: [] as Row[], headings: cellsOf(lines[at - 1]).slice(0, MOST_COLUMNS) };
    for (const line of [at, at + 1]) left.delete(line);
    while (lines[at + 1]?.includes('|')) {
      const cells = cellsOf(lines[++at]);
      if (cells.some(isFilled)) table.rows.push({ line: at + 1, cells });
      left.delete(at + 1);
    }
    tables.push(table);
  }
  if (tables.length === 0) return undefined;
  noteLines(job, [...left], 'note.markdown');
  return { format: 'table', separator: '|', tables };
}
