import { ph, plural, t } from '@lingui/core/macro';
import { number } from './grammar.ts';

export const entries = (count: number) => plural(count, { one: '# entry', other: '# entries' });

const source = {
  choose: t`Choose a file`,
  chooseOther: t`Choose another file`,
  orDrop: t`or drop one here`,
  drop: t`Let go to read it`,
  remove: (file: string) => t`Remove ${file}`,
  size: (bytes: number) =>
    bytes < 2 ** 20
      ? t`${ph({ size: number(Math.ceil(bytes / 1024)) })} kB`
      : t`${ph({ size: number(Math.ceil(bytes / 2 ** 20 / 0.1) / 10) })} MB`,
  tooLarge: (name: string, megabytes: number) =>
    t`${name} is larger than the ${megabytes} MB that a list may have.`,
  unreadable: (name: string) => t`${name} cannot be opened. Choose a file, not a folder.`,
  encoding: t`Encoding`,
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16 LE',
    'utf-16be': 'UTF-16 BE',
    'windows-1252': t`Western (Windows)`,
    macintosh: t`Western (Mac)`,
    'windows-1250': t`Central European (Windows)`,
    'iso-8859-2': t`Central European (ISO)`,
    'windows-1257': t`Baltic (Windows)`,
    'windows-1254': t`Turkish (Windows)`,
    'windows-1253': t`Greek (Windows)`,
    'windows-1251': t`Cyrillic (Windows)`,
    'koi8-r': t`Cyrillic (KOI8-R)`,
    'iso-8859-1': t`Western (ISO 8859-1)`,
    'iso-8859-15': t`Western (ISO 8859-15)`,
    cp850: t`Western (DOS)`,
    cp866: t`Cyrillic (DOS)`,
    'windows-1255': t`Hebrew (Windows)`,
    'windows-1256': t`Arabic (Windows)`,
    'windows-874': t`Thai (Windows)`,
    'utf-32le': 'UTF-32 LE',
    'utf-32be': 'UTF-32 BE',
    gb18030: t`Chinese (GB 18030)`,
    shift_jis: t`Japanese (Shift JIS)`,
    'euc-kr': t`Korean (EUC-KR)`,
  },
};

const lists = {
  title: t`Your own words`,
  lead: t`Turn this week’s spelling list, or any other, into a game.`,
  typed: t`Type or paste, one word or phrase a line`,
  example: t`For example:\nnecessary\nrhythm\nonce upon a time`,
  unseen: t`Upload without looking`,
  unseenHelp: t`No word is shown to you, so you can play too.`,
  name: t`Name of the list`,
  nameHelp: t`Players see it.`,
  usualName: t`Word list`,
  save: t`Save list`,
  nothingYet: t`Type some words or choose a file first.`,
  fromStory: t`Make a list from a story instead`,
  off: t`This server does not take word lists. Those that are saved here can still be played.`,
};

const editing = {
  saved: t`Saved.`,
  save: t`Save`,
  words: t`Words`,
  hidden: t`You uploaded this list without looking, so its words are hidden.`,
  show: t`Show the words`,
  add: t`Add`,
  added: (phrase: string) => t`Added ${phrase}.`,
  switchAlphabet: (alphabet: string) => t`Change the list’s alphabet: ${alphabet}`,
  startAnother: t`Start another list`,
  lacksLetters: t`For letters that this list’s alphabet lacks, choose another under “Name and alphabet”, or start another list.`,
  addMany: t`Add many`,
  addThese: t`Add to the list`,
  addedMany: (added: number, known: number, skipped: number) =>
    [
      t`Added ${plural(added, { one: '# entry', other: '# entries' })}.`,
      known > 0 && plural(known, { one: 'The list had # already.', other: 'The list had # already.' }),
      skipped > 0 && plural(skipped, { one: '# line skipped.', other: '# lines skipped.' }),
    ]
      .filter(Boolean)
      .join(' '),
  phrase: t`Word or phrase`,
  clue: t`Clue (optional)`,
  withheld: t`Not shown in play: it contains the word.`,
  category: t`Category (optional)`,
  also: t`Other right answers`,
  alsoHelp: t`Put / between them.`,
  note: t({ message: 'Note', context: 'of an entry' }),
  noteHelp: t`Shown with the result, and never guessed.`,
  savedWhole: (count: number, example: string) =>
    t`Entries like “${example}” must be guessed whole. This list has ${ph({ count: number(count) })}.`,
  reread: t`Play only the first answer`,
  search: t`Search the list`,
  noMatch: t`No entry matches.`,
  range: (first: number, last: number, all: number) =>
    t`${ph({ first: number(first) })} to ${ph({ last: number(last) })} of ${ph({ all: number(all) })}`,
  earlier: t`Previous page`,
  later: t`Next page`,
  change: (phrase: string) => t`Change ${phrase}`,
  removeEntry: (phrase: string) => t`Remove ${phrase}`,
  removed: (phrase: string) => t`Removed ${phrase}.`,
  putBack: (phrase: string) => t`Put back ${phrase}`,
};

export const listsText = { lists, source, editing };
