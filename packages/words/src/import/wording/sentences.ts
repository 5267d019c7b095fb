import { type Field, GAME_REFUSALS, languageNamed, speaking } from '@hangman/engine';
import type { Role } from '../reading.ts';
import { DOUBTS } from './doubts.ts';
import { KINDS } from './kinds.ts';

const ROLES_SAID: Record<Role, string> = {
  phrase: 'is the phrase',
  clue: 'is the clue',
  category: 'is the category',
  skip: 'is left out',
};

const PARTS = {
  /** Whatever a sentence repeats of the file goes through this, so that it can be kept from sight. */
  'part.quote': (text: string) => `"${text}"`,
  'part.list': 'The list',
  /** `line 3`, `lines 3 and 4`, `lines 1, 2, 3, 4, 5 and 12 more`. */
  'part.lines': (lines: number[], more: number) => {
    const named = [...lines, ...(more > 0 ? [`${more} more`] : [])];
    const last = named.pop();
    return named.length > 0 ? `lines ${named.join(', ')} and ${last}` : `line ${last}`;
  },
  'part.sheets': (names: string[]) => `${names.length > 1 ? 'sheets' : 'sheet'} ${names.join(', ')}`,
  'part.on_sheet': (name: string, sentence: string) => `Sheet ${name}: ${sentence}`,
  'part.column': (number: number, role: Role, heading?: string) =>
    `column ${number}${heading ? ` (${heading})` : ''} ${ROLES_SAID[role]}`,
  'part.tab': 'tab',
  'part.comma': 'comma',
  'part.semicolon': 'semicolon',
  'part.pipe': 'pipe',
  'part.colon': 'colon',
  'part.space': 'space',
  'part.equals': 'equals sign',
  'part.dash': 'dash',
  'part.bracket': 'bracket',
  'part.gap': 'gap',
  'part.mixed': 'dash, colon or equals sign',
  'part.count': 'space before the count',
};

/** `where` names some lines. */
const NOTES = {
  'note.lines': 'Read as text with an entry on each line.',
  'note.items': (separator: string) => `Read as entries with a ${separator} between them.`,
  'note.words': 'Read as words with spaces between them.',
  'note.table': (separator: string) => `Read as a table whose separator is the ${separator}.`,
  'note.one_column': 'Read as a table of one column.',
  'note.anki': 'Read as an Anki export, by the lines at its top.',
  'note.hunspell': 'Read as a Hunspell dictionary, without its count and its flags.',
  'note.markdown': (where: string) => `Only the Markdown tables were read, leaving out ${where}.`,
  'note.workbook': (sheets: string, others?: string) =>
    `Read as an Excel workbook, from the ${sheets}${others ? `, leaving out the ${others}` : ''}.`,
  'note.json': 'Read as JSON.',
  'note.kvtml': 'Read as a KVTML vocabulary file.',
  'note.encoding': (name: string) =>
    `The encoding was guessed to be ${name}: if letters look wrong, choose another.`,
  'note.language_unfit': (given: string) => `The file gives its language as ${given}, which fits no entry.`,
  'note.language_given': (language: string) => `The file gives its language as ${languageNamed(language)}.`,
  'note.language_unknown': (given: string) =>
    `The file gives its language as ${given}, which has no keyboard of its own.`,
  'note.language_guessed': (language: string) =>
    `Going by its letters, the list gets the ${languageNamed(language)} keyboard.`,
  'note.header': (line: number) => `Line ${line} was taken as the header.`,
  'note.no_header': (line: number) => `No header was found, so the entries start on line ${line}.`,
  'note.titles': (where: string) => `The text on ${where} was taken as a title, not as entries.`,
  'note.columns': (columns: string[]) => `C${columns.join(', ').slice(1)}.`,
  'note.sheet_categories': 'The name of its sheet is the category of an entry that has no other.',
  'note.list_categories': 'The names of its lists were taken as categories.',
  'note.other_values': (where: string) => `Other values on ${where} were left out.`,
  'note.comments': (where: string) => `A # at the start of ${where} was taken to mark a comment.`,
  'note.backslash': (where: string) => `What follows the backslash on ${where} was taken as it stands.`,
  'note.markers': (where: string) => `A list number or bullet was taken off ${where}.`,
  'note.long_cell': (where: string) => `A cell in quotation marks runs over several lines from ${where}.`,
  'note.formula': (where: string) =>
    `A formula on ${where} has an error or no saved result, so its cell counts as empty.`,
  'note.telling_clue': (where: string) =>
    `The clue on ${where} contains its phrase, so the game will not show it.`,
  'note.left_off': (reason: string, where: string) => `${reason} It was left off the entry on ${where}.`,
  'note.punctuation': 'Most lines start or end with punctuation, which was kept and will show on the board.',
};

/** Why a line is skipped, beside the game's own reasons. */
const SKIPS = {
  'skip.duplicate': (line: number) => `It is a duplicate of line ${line}.`,
  'skip.duplicate_elsewhere': 'It is a duplicate of an earlier entry.',
  'skip.no_phrase': 'Its phrase is empty.',
  'skip.formula': 'Its formula has an error or no saved result.',
  'skip.not_text': 'It is not text.',
  'skip.header': 'It repeats the header.',
  'skip.columns': (most: number) => `It has more than ${most} columns.`,
  'skip.cells': (width: number) =>
    `It has more than ${width} cells: put quotation marks around a cell that contains the separator.`,
  garbled: (field: Field) => `A letter of the ${field} is garbled, as by a wrong encoding.`,
  'foreign_letter.unseen': (language: string) =>
    `The ${languageNamed(language)} alphabet lacks one of its letters.`,
};

/** `file` is the file's name, or `part.list` for pasted text. */
const FILE_REFUSALS = {
  unsupported_format: (file: string, kind: string) =>
    `${file} is ${kind}, which cannot be read as a word list: save the words as plain text, CSV or an Excel workbook (.xlsx).`,
  empty: (file: string) => `${file} is empty.`,
  'empty.workbook': (file: string) => `${file} is an empty workbook.`,
  'nothing_playable.no_entries': (file: string) => `${file} has nothing playable. It has no entries.`,
  'nothing_playable.headings': (file: string) =>
    `${file} has nothing playable. It has only headings or comments.`,
  'nothing_playable.skipped': (file: string, line: number, more: number, reason: string) =>
    `${file} has nothing playable. Line ${line} was skipped${more > 0 ? `, like ${more} more` : ''}: ${reason}`,

  'malformed.encoding': (file: string, encoding: string) => `${file} is not text in ${encoding}.`,
  'malformed.open_quote': (file: string, line: number) =>
    `${file} has a quotation mark on line ${line} that is never closed.`,
  /** `fault` is the parser's name for it, such as `CommaExpected`. */
  'malformed.json': (file: string, fault: string, line: number) =>
    `${file} is not valid JSON: ${fault.replace(/\B[A-Z]/g, ' $&').toLowerCase()} on line ${line}.`,
  'malformed.json_scalar': (file: string) => `${file} is JSON that holds neither an array nor an object.`,
  'malformed.xml': (file: string, line: number) => `${file} has broken XML on line ${line}.`,
  'malformed.entity': (file: string, line: number) =>
    `${file} has a stray & or an entity of its own on line ${line}.`,
  'malformed.not_workbook': (file: string) => `${file} is text, not an Excel workbook.`,
  'malformed.zip': (file: string) => `${file} is a damaged or incomplete workbook or zip archive.`,

  too_deep: (file: string, most: number) => `${file} is nested more than ${most} levels deep.`,
  'too_large.file': (file: string, megabytes: number) =>
    `${file} is larger than the ${megabytes} MB that a list may have.`,
  'too_large.rows': (file: string, most: number) =>
    `${file} has more than ${most.toLocaleString('en')} lines or entries.`,
  'too_large.fields': (file: string, most: number) => `${file} has more than ${most} different fields.`,
  'too_large.sheets': (file: string, most: number) => `${file} has more than ${most} sheets.`,
  'too_large.cells': (file: string) => `${file} has too much text in its cells.`,
  'too_large.parts': (file: string, most: number) => `${file} is a zip archive of more than ${most} files.`,
  'too_large.unpacked': (file: string, megabytes: number) => `${file} unpacks to more than ${megabytes} MB.`,
};

/** The words that these suggest are what the reader takes, in any language. */
const CHOICE_REFUSALS = {
  unknown_encoding: (given: string) =>
    `There is no encoding "${given}": try utf-8, utf-16le, windows-1252, koi8-r or macintosh.`,
  unknown_format: (given: string, formats: string[]) =>
    `There is no format "${given}": choose one of ${formats.join(', ')}.`,
  unknown_sheet: (given: string, sheets: string) =>
    `There is no sheet "${given}" with anything on it: the workbook has the ${sheets}.`,
  bad_separator: (given: string) =>
    `"${given}" cannot be a separator: give the text that stands between the columns, or a name such as tab or dash.`,
  bad_assumption: (given: string, known: string[]) =>
    `"${given}" cannot be assumed: use ${known.join(', ')}, or one of them after no-.`,
  'bad_columns.column': (given: string, width: number) =>
    `There is no column "${given}": give a heading, a number from 1 to ${width}, or roles in order, as in clue,phrase,category,skip.`,
  'bad_columns.role': (given: string, roles: string[]) =>
    `"${given}" is not a role for a column: use ${roles.join(', ')}.`,
  'bad_columns.no_phrase': (width: number) =>
    `One of the columns must be the phrase, and there ${width === 1 ? 'is 1' : `are ${width}`}.`,
};

/** All that the reader says of a file, in English. */
export const READER_SENTENCES = {
  ...GAME_REFUSALS,
  ...KINDS,
  ...PARTS,
  ...NOTES,
  ...DOUBTS,
  ...SKIPS,
  ...FILE_REFUSALS,
  ...CHOICE_REFUSALS,
};

export const { say, worded, problemFrom, refusal, rejection } = speaking(READER_SENTENCES);

export const quote = (text: string) => say('part.quote', text);
