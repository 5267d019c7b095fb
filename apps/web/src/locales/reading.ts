import { ph, plural, t } from '@lingui/core/macro';
import { number } from './grammar.ts';
import './reader.ts';
import { entries, listsText } from './lists.ts';

/** The preview of a list. It loads with the pages that show one. */
export const reading = {
  title: t`How it reads`,
  waiting: t`Your words will appear here`,
  accepted: t`Text, Word, Excel, OpenDocument (.ods), CSV, JSON or KVTML, up to 5 MB. A second column can hold clues.`,
  busy: t`Reading…`,
  entries,
  found: (size: number, skipped: number) =>
    skipped > 0
      ? t`${plural(size, { one: '# entry', other: '# entries' })} read, ${plural(skipped, { one: '# line', other: '# lines' })} skipped.`
      : t`${plural(size, { one: '# entry', other: '# entries' })} read.`,
  asks: (count: number) =>
    t`${plural(count, { one: '# question', other: '# questions' })} to answer above the preview.`,
  confirm: t`That’s right`,
  swap: t`Swap words and clues`,
  firstEntries: t`The first entries`,
  more: (count: number) => plural(count, { one: 'and # more', other: 'and # more' }),
  unseen: t`The words stay out of sight, so you can play too.`,
  skipped: (count: number) => plural(count, { one: '# line skipped', other: '# lines skipped' }),
  line: (line: number) => t`Line ${ph({ line: number(line) })}`,
  correct: t`Not right? Correct it`,
  reset: t`Undo my corrections`,
  guess: t`Automatic`,
  language: t`Language of the words`,
  format: t`Layout`,
  formats: {
    lines: t`An entry a line`,
    items: t`Commas between`,
    words: t`Spaces between`,
    table: t`Columns`,
    xlsx: t`Spreadsheet`,
    json: 'JSON',
    kvtml: 'KVTML',
  },
  separator: t`Separator`,
  ownSeparator: t`Other divider`,
  separators: {
    ',': t`Comma`,
    ';': t`Semicolon`,
    '\t': t`Tab`,
    '|': t`Bar ( | )`,
    ':': t`Colon`,
    dash: t`Dash`,
    bracket: t`Brackets`,
    gap: t`Wide gap`,
    mixed: t`Dash, colon or equals sign`,
    count: t`Space before a count`,
    '=': t`Equals sign`,
    ' ': t`Space`,
  },
  sheet: t`Sheet`,
  firstLine: t`Start on line`,
  markers: t`Take off list numbers and bullets`,
  comments: t`A line that starts with # is a comment`,
  alternatives: t`Read “sofa / couch” as two right answers, and brackets as notes`,
  column: (place: number, heading?: string) =>
    heading ? t`Column ${place}: ${heading}` : t`Column ${place}`,
  roles: {
    phrase: t`Phrase`,
    clue: t`Clue`,
    category: t`Category`,
    skip: t`Leave out`,
    also: listsText.editing.also,
    note: listsText.editing.note,
  },
};
