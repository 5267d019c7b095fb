import { alphabetOf } from '@hangman/engine';
import { type Reading, type ReadOptions, readListFile } from '@hangman/words';
import type { Command } from 'commander';
import { counted } from './shared/counted.ts';
import { blameFlags, withReadingOptions } from './shared/file-flags.ts';
import { writeAll } from './shared/output.ts';
import { printable } from './shared/printable.ts';

const SHOWN = 20;

/** An item a line, so that a list of a million entries is never one string. */
function* asJson({ entries, skipped, ...facts }: Reading): Generator<string> {
  yield JSON.stringify(facts, null, 2).slice(0, -'\n}'.length);
  for (const [name, items] of Object.entries({ skipped, entries })) {
    yield `,\n  "${name}": [`;
    for (const [index, item] of items.entries()) yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(item)}`;
    yield items.length > 0 ? '\n  ]' : ']';
  }
  yield '\n}\n';
}

function* section<T>(
  heading: string,
  items: readonly T[],
  show: (item: T) => string,
  most: number,
): Generator<string> {
  if (items.length === 0) return;
  yield `\n${heading}\n`;
  for (const item of items.slice(0, most)) yield `  ${printable(show(item))}\n`;
  if (items.length > most) yield `  … and ${items.length - most} more (--all shows them)\n`;
}

function* asReport(reading: Reading, file: string, most: number): Generator<string> {
  const { entries, skipped, notes, doubts, unlike, title, encoding, language } = reading;
  yield `${printable(file)}: ${counted(entries.length, 'entry', 'entries')}, ${skipped.length} skipped\n`;
  if (title) yield `Title:    ${title}\n`;
  yield `Encoding: ${encoding}\nLanguage: ${alphabetOf(language).language.name} (${language})\n`;
  yield* section('In doubt (add a flag to settle it)', doubts, ({ message }) => message, Infinity);
  yield* section(
    'Unlike the rest (--lines 4=heading changes one)',
    unlike,
    ({ id, as, text }) => `${id}=${as}  ${text}`,
    most,
  );
  yield* section('How it was read (--help tells how to change it)', notes, String, Infinity);
  yield* section('Skipped', skipped, ({ line, reason }) => `Line ${line}: ${reason}`, most);
  yield* section(
    'Entries',
    entries,
    ({ phrase, also, note, clue, category }) =>
      `${phrase}${also ? `  also: ${also.join(' / ')}` : ''}${note ? `  note: ${note}` : ''}${category ? `  [${category}]` : ''}${clue ? `  clue: ${clue}` : ''}`,
    most,
  );
}

export function addCheck(program: Command): void {
  const check = program
    .command('check')
    .description('say how a word list is read')
    .argument('<file>', 'text, CSV, TSV, xlsx, xls, ods, docx, JSON or KVTML')
    .option('--json', 'print the whole reading as JSON')
    .option('--all', `list every entry and skipped line, not the first ${SHOWN}`)
    .option('--language <code>', 'the language, such as es (default: detected)');
  withReadingOptions(check, 'To overrule a guess:').action(
    async (
      file: string,
      { json, all, ...options }: ReadOptions & { json?: true; all?: true },
      command: Command,
    ) => {
      const reading = await readListFile(file, options).catch(blameFlags(command));
      await writeAll(json ? asJson(reading) : asReport(reading, file, all ? Infinity : SHOWN));
    },
  );
}
