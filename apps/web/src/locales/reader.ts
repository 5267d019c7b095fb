import type { GAME_REFUSALS } from '@hangman/engine';
import type { READER_SENTENCES } from '@hangman/words/text';
import { ph, plural, select, t } from '@lingui/core/macro';
import { listed, number } from './grammar.ts';
import { languageLabel, languageName } from './names.ts';
import './refusals.ts';
import { sentences } from './sentences.ts';

/** For a note that says what the preview's tags and fields show already. */
const UNSAID = '';

const inFormat = (format: string) => t`The file is in the ${format} format.`;
const notText = t`The file is not text.`;
const archive = t`The file is an archive.`;
const unfitChoice = (choice: string) => t`“${choice}” cannot be chosen for this list.`;
const broken = (line: number) => t`The file has a mistake on line ${ph({ line: number(line) })}.`;
const tooMuch = () => t`The file holds too much: split it into smaller ones.`;
const noEntries = () => t`The list has nothing playable.`;

/** What the list reader says. Where one sentence takes in another, both are whole. The page names no file. */
export const reader = {
  'kind.pdf': inFormat('PDF'),
  'kind.rtf': inFormat('RTF'),
  'kind.png': inFormat('PNG'),
  'kind.jpeg': inFormat('JPEG'),
  'kind.gif': inFormat('GIF'),
  'kind.webp': inFormat('WebP'),
  'kind.bmp': inFormat('BMP'),
  'kind.tiff': inFormat('TIFF'),
  'kind.heic': inFormat('HEIC/AVIF'),
  'kind.svg': inFormat('SVG'),
  'kind.sqlite': inFormat('SQLite'),
  'kind.old_office': inFormat('Office 97'),
  'kind.doc': inFormat('Word (.doc)'),
  'kind.docx': inFormat('Word (.docx)'),
  'kind.xls': inFormat('Excel 97 (.xls)'),
  'kind.xlsb': inFormat('XLSB'),
  'kind.ppt': inFormat('PowerPoint'),
  'kind.pptx': inFormat('PowerPoint'),
  'kind.apple': inFormat('Numbers/Pages/Keynote'),
  'kind.ods': inFormat('OpenDocument (.ods)'),
  'kind.odt': inFormat('OpenDocument (.odt)'),
  'kind.open_document': inFormat('OpenDocument'),
  'kind.epub': inFormat('EPUB'),
  'kind.html': inFormat('HTML'),
  'kind.xml': inFormat('XML'),
  'kind.yaml': inFormat('YAML'),
  'kind.binary': notText,
  'kind.media': notText,
  'kind.program': notText,
  'kind.zip': archive,
  'kind.zipped': inFormat('ZIP/Office'),
  'kind.compressed': archive,
  'kind.encrypted': t`The file has a password.`,

  'part.quote': (text) => t`“${text}”`,
  'part.list': UNSAID,
  'part.column': () => UNSAID,
  'part.on_sheet': (name, sentence) => sentence && t`Sheet ${name}: ${sentence}`,
  'part.on_lines': (first, more, sentence) => {
    const lines = listed([
      ...first.map((line) => number(line)),
      ...(more > 0 ? [t`${ph({ count: number(more) })} more`] : []),
    ]);
    return first.length > 1 ? t`Lines ${lines}: ${sentence}` : t`Line ${ph({ line: lines })}: ${sentence}`;
  },

  'note.lines': UNSAID,
  'note.format': () => UNSAID,
  'note.separator': () => UNSAID,
  'note.columns': () => UNSAID,
  'note.encoding': () => t`The encoding is a guess: if letters look wrong, choose another.`,
  'note.language_given': (code) => t`The file gives its language: ${ph({ language: languageName(code) })}.`,
  'note.language_unfit': (given) =>
    t`The file gives its language as ${given}, for which no keyboard suits the entries.`,
  'note.language_guessed': () => UNSAID,
  'note.punctuation': t`Most lines start or end with punctuation, which was kept and will show on the board.`,
  'note.top': t`This was taken as a title or a header, not as entries.`,
  'note.unread': t`This is not part of the list, and was left out.`,
  'note.comments': t`A # at the start was taken to mark a comment.`,
  'note.markers': t`A list number or bullet was taken off.`,
  'note.alternatives': t`The first answer is played. The rest is another right answer, or a note.`,
  'note.long_cell': t`A cell in quotation marks runs over several lines.`,
  'note.formula': t`A formula has an error or no saved result, so its cell counts as empty.`,
  'note.telling_clue': t`The clue contains its phrase, so the game will not show it.`,
  'note.left_off': (reason) => t`${reason} The entry was kept without it.`,

  'doubt.separator': (name) => {
    const sign = { pipe: '|', equals: '=' }[name] ?? name;
    return t`${select(name, {
      dash: 'Is the part after the dash a clue?',
      colon: 'Is the part after the colon a clue?',
      comma: 'Is the part after the comma a clue?',
      semicolon: 'Is the part after the semicolon a clue?',
      bracket: 'Is the part after the bracket a clue?',
      tab: 'Is the part after the gap a clue?',
      gap: 'Is the part after the gap a clue?',
      mixed: 'Is the second part of each line a clue?',
      other: `Is the part after “${sign}” a clue?`,
    })}`;
  },
  'doubt.pairs': t`Is every second line a clue to the line above it?`,
  'doubt.count': t`Is the number at the end of each line a count?`,
  'doubt.numbers': t`Is the number at the start of each line a rank or a count?`,
  'doubt.items': t`Do several entries share a line?`,
  'doubt.worksheet': t`Do numbered entries stand side by side?`,
  'doubt.lines': t`What are these lines? They are unlike the rest.`,
  'doubt.header': t`Does this name the columns?`,
  'doubt.markup': t`Is there formatting code in the text?`,
  'doubt.phrase_column': t`Which column holds the words to guess?`,
  'doubt.clue_column': t`Which column holds the clues?`,
  'doubt.language': t`Many words do not fit the language that the file gives. Which alphabet is meant?`,
  'answer.clue': t`Yes, it is a clue`,
  'answer.leave_out': t`Yes, leave it out`,
  'answer.split': t`Yes, split them`,
  'answer.as_likely': t`That’s right`,
  'answer.as_word': t({ message: 'Word', context: 'what a line is' }),
  'answer.as_heading': t`Heading`,
  'answer.as_nothing': t`Leave out`,
  'answer.as_clue': t`Word and clue`,
  'answer.as_join': t`Rest of the clue above`,
  'answer.no_clue': t`No, it belongs to the word`,
  'answer.whole': t`No, keep each line whole`,
  'answer.play': t`No, play it`,
  'answer.keep': t`No, keep it as text`,
  'answer.column': (place, heading) => (heading ? t`Column ${place}: ${heading}` : t`Column ${place}`),
  'answer.every_column': t`Every column`,
  'answer.language': languageLabel,

  'skip.duplicate': (line) => t`It is a duplicate of line ${ph({ line: number(line) })}.`,
  'skip.duplicate_elsewhere': t`It is a duplicate of an earlier entry.`,
  'skip.no_phrase': t`Its phrase is empty.`,
  'skip.not_text': t`It is not text.`,
  'skip.header': t`It repeats the header.`,
  'skip.cells': () =>
    t`It has too many cells: put quotation marks around a cell that contains the separator.`,
  garbled: (field) =>
    t`${select(field, {
      clue: 'A letter of the clue is garbled, as by a wrong encoding.',
      category: 'A letter of the category is garbled, as by a wrong encoding.',
      other: 'A letter of the phrase is garbled, as by a wrong encoding.',
    })}`,
  'foreign_letter.unseen': () => t`One of its letters is not in the list’s alphabet.`,

  unsupported_format: (_file, reason) =>
    t`${reason} It cannot be read as a word list: save the words as plain text, CSV or an Excel workbook (.xlsx).`,
  'unsupported_format.anki': () =>
    t`This is an Anki package. In Anki, choose File, Export, Notes in Plain Text, and use that file.`,
  empty: noEntries,
  'nothing_playable.no_entries': noEntries,
  'nothing_playable.headings': () => t`The list has nothing playable: it has only headings or comments.`,
  'nothing_playable.skipped': (_file, line, _more, reason) =>
    t`The list has nothing playable. Line ${ph({ line: number(line) })}: ${reason}`,
  'malformed.encoding': (_file, encoding) => unfitChoice(encoding),
  'malformed.open_quote': (_file, line) =>
    t`A quotation mark on line ${ph({ line: number(line) })} is never closed.`,
  'malformed.json': (_file, _fault, line) => broken(line),
  'malformed.xml': (_file, line) => broken(line),
  'malformed.entity': (_file, line) => broken(line),
  'malformed.not_workbook': () => t`This is text, not an Excel workbook.`,
  'malformed.zip': () => t`The file is damaged or incomplete.`,
  too_deep: () => t`The file has too many levels of lists within lists.`,
  'too_large.file': (_file, megabytes) =>
    t`The file is larger than the ${megabytes} MB that a list may have.`,
  'too_large.rows': (_file, most) =>
    t`The list has more than ${plural(most, { one: '# line or entry', other: '# lines or entries' })}.`,
  'too_large.parts': tooMuch,
  'too_large.cells': tooMuch,
  'too_large.unpacked': tooMuch,

  unknown_encoding: unfitChoice,
  unknown_format: unfitChoice,
  unknown_sheet: unfitChoice,
  bad_separator: unfitChoice,
  bad_lines: unfitChoice,
  bad_assumption: unfitChoice,
  'bad_columns.column': unfitChoice,
  'bad_columns.role': unfitChoice,
  'bad_columns.no_phrase': t`One of the columns must be the phrase.`,
} satisfies Omit<typeof READER_SENTENCES, keyof typeof GAME_REFUSALS>;

Object.assign(sentences, reader);
