import { countHeadings } from '../header.ts';
import type { Format } from '../reading.ts';
import { countFilled, type Job, MOST_COLUMNS, shareOf } from '../source.ts';
import { FEWEST_ITEMS, findItemSeparator, isRunOfWords } from './lines.ts';
import { findHeaderSeparator, guessSeparator } from './separator.ts';

export const TABLE_NAME = /\.(csv|tsv|tab|xlsx?)$/i;

export interface Shape {
  format: Format;
  separator?: string;
  /** The lines are known to be rows, so a quotation mark cannot join two of them. */
  lineByLine?: boolean;
}

/** The shape of a file whose only line holds the whole list, if it does. */
function guessOneLine(line: string): Shape | undefined {
  const separator =
    findItemSeparator(line) ?? ['\t', '|'].find((sign) => countFilled(line.split(sign, 20)) >= FEWEST_ITEMS);
  if (!separator) return isRunOfWords(line) ? { format: 'words' } : undefined;
  const cells = line.split(separator, MOST_COLUMNS);
  return countHeadings(cells) === countFilled(cells) ? undefined : { format: 'items', separator };
}

/** The shape of a text that neither its name nor the user calls a table. */
function guessText(texts: readonly string[], job: Job): Shape {
  // A tab that only indents a line, or trails it, parts nothing.
  const everywhere = ['\t', '|'].find(
    (sign) => texts.every((text) => text.includes(sign)) && texts.some((text) => text.trim().includes(sign)),
  );
  if (everywhere) return { format: 'table', separator: everywhere, lineByLine: true };
  // A phrase may have a comma, so here only a header at the very top makes it a separator.
  const headed = findHeaderSeparator(texts);
  const trusted = headed === '\t' || headed === '|' || findHeaderSeparator(texts.slice(0, 1));
  if (headed && trusted && shareOf(texts, (text) => text.includes(headed)) >= 0.5) {
    return { format: 'table', separator: headed };
  }
  const separator = job.options.columns === undefined ? undefined : guessSeparator(texts);
  return separator ? { format: 'table', separator } : { format: 'lines' };
}

/** How the entries are laid out in these lines, which are neither blank nor comments. */
export function guessShape(texts: readonly string[], job: Job): Shape {
  const { name = '', format, columns } = job.options;
  const [first = ''] = texts;
  if (format === 'items')
    return { format, separator: findItemSeparator(first) ?? (first.includes(';') ? ';' : ',') };
  if (format !== undefined && format !== 'table') return { format };
  const oneLine = texts.length === 1 && !format && columns === undefined && guessOneLine(first);
  if (oneLine) return oneLine;
  if (!format && !TABLE_NAME.test(name)) return guessText(texts, job);
  const tabbed = /\.(tsv|tab)$/i.test(name) && texts.some((text) => text.includes('\t'));
  return {
    format: 'table',
    separator: findHeaderSeparator(texts) ?? (tabbed ? '\t' : guessSeparator(texts)),
  };
}
