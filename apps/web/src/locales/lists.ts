import { counted, number } from './grammar.ts';

export const entries = (count: number) => counted(count, 'entry', 'entries');

const source = {
  choose: 'Choose a file',
  chooseOther: 'Choose another file',
  orDrop: 'or drop one here',
  drop: 'Let go to read it',
  remove: (name: string) => `Remove ${name}`,
  size: (bytes: number) =>
    bytes < 2 ** 20
      ? `${number(Math.ceil(bytes / 1024))} kB`
      : `${number(Math.ceil(bytes / 2 ** 20 / 0.1) / 10)} MB`,
  tooLarge: (name: string, megabytes: number) =>
    `${name} is larger than the ${megabytes} MB that a list may have.`,
  unreadable: (name: string) => `${name} cannot be opened. Choose a file, not a folder.`,
  encoding: 'Encoding',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16 LE',
    'utf-16be': 'UTF-16 BE',
    'windows-1252': 'Western (Windows)',
    macintosh: 'Western (Mac)',
    'windows-1250': 'Central European (Windows)',
    'iso-8859-2': 'Central European (ISO)',
    'windows-1257': 'Baltic (Windows)',
    'windows-1254': 'Turkish (Windows)',
    'windows-1253': 'Greek (Windows)',
    'windows-1251': 'Cyrillic (Windows)',
    'koi8-r': 'Cyrillic (KOI8-R)',
    'iso-8859-1': 'Western (ISO 8859-1)',
    'iso-8859-15': 'Western (ISO 8859-15)',
    cp850: 'Western (DOS)',
    cp866: 'Cyrillic (DOS)',
    'windows-1255': 'Hebrew (Windows)',
    'windows-1256': 'Arabic (Windows)',
    'windows-874': 'Thai (Windows)',
    'utf-32le': 'UTF-32 LE',
    'utf-32be': 'UTF-32 BE',
    gb18030: 'Chinese (GB 18030)',
    shift_jis: 'Japanese (Shift JIS)',
    'euc-kr': 'Korean (EUC-KR)',
  },
};

const lists = {
  title: 'Your own words',
  lead: 'Turn this week’s spelling list, or any other, into a game.',
  typed: 'Type or paste, one word or phrase a line',
  example: 'For example:\nnecessary\nrhythm\nonce upon a time',
  unseen: 'Upload without looking',
  unseenHelp: 'No word is shown to you, so you can play too.',
  name: 'Name of the list',
  nameHelp: 'Players see it.',
  usualName: 'Word list',
  save: 'Save list',
  nothingYet: 'Type some words or choose a file first.',
  fromPicker: 'Use your own words',
  fromStory: 'Make a list from a story instead',
  off: 'This server does not take word lists. Those that are saved here can still be played.',
};

const editing = {
  saved: 'Saved.',
  save: 'Save',
  words: 'Words',
  hidden: 'You uploaded this list without looking, so its words are hidden.',
  show: 'Show the words',
  add: 'Add',
  added: (phrase: string) => `Added ${phrase}.`,
  addMany: 'Add many',
  addThese: 'Add to the list',
  addedMany: (added: number, known: number, skipped: number) =>
    `Added ${entries(added)}.${known > 0 ? ` The list had ${number(known)} already.` : ''}${skipped > 0 ? ` ${counted(skipped, 'line')} skipped.` : ''}`,
  phrase: 'Word or phrase',
  clue: 'Clue (optional)',
  withheld: 'Not shown in play: it contains the word.',
  category: 'Category (optional)',
  search: 'Search the list',
  noMatch: 'No entry matches.',
  range: (first: number, last: number, all: number) =>
    `${number(first)} to ${number(last)} of ${number(all)}`,
  earlier: 'Previous page',
  later: 'Next page',
  change: (phrase: string) => `Change ${phrase}`,
  removeEntry: (phrase: string) => `Remove ${phrase}`,
  removed: (phrase: string) => `Removed ${phrase}.`,
  putBack: (phrase: string) => `Put back ${phrase}`,
};

export const listsText = { lists, source, editing };
