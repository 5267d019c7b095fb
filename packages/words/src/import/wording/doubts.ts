import { languageNamed } from '@hangman/engine';

/** The doubts that no flag of their own settles, so that `--assume` does. */
export const ASSUMPTIONS = ['title', 'header', 'headings', 'wrapped', 'markup', 'worksheet'] as const;
export type YesOrNo = (typeof ASSUMPTIONS)[number] | 'separator' | 'count' | 'items' | 'numbers' | 'grid';

/** Each doubt as one plain question, with its answers. None quotes an entry. `where` names some lines. */
export const DOUBTS = {
  'doubt.separator': (sign: string) => `Is the part after the ${sign} a clue?`,
  'yes.separator': 'Yes, it is a clue',
  'no.separator': 'No, keep each line whole',
  'doubt.count': () => 'Is the number at the end of each line a count?',
  'yes.count': 'Yes, leave it out',
  'no.count': 'No, keep each line whole',
  'doubt.numbers': () => 'Is the number at the start of each line a rank or a count?',
  'yes.numbers': 'Yes, leave it out',
  'no.numbers': 'No, it belongs to the entry',
  'doubt.items': (where: string) => `Are there several entries on ${where}?`,
  'yes.items': 'Yes, split them',
  'no.items': 'No, keep each line whole',
  'doubt.worksheet': () => 'Do numbered entries stand side by side?',
  'yes.worksheet': 'Yes, split them',
  'no.worksheet': 'No, keep each line whole',
  'doubt.title': (where: string) => `Is the text on ${where} a title?`,
  'yes.title': 'Yes, leave it out',
  'no.title': 'No, play it',
  'doubt.header': (where: string) => `Does ${where} name the columns?`,
  'yes.header': 'Yes, leave it out',
  'no.header': 'No, play it',
  'doubt.headings': (where: string) => `Does the text on ${where} name a category?`,
  'yes.headings': 'Yes, of the words below it',
  'no.headings': 'No, play it',
  'doubt.wrapped': (where: string) => `Does the text on ${where} go on from the clue above it?`,
  'yes.wrapped': 'Yes, join them',
  'no.wrapped': 'No, play it',
  'doubt.markup': (where: string) => `Is there formatting code on ${where}?`,
  'yes.markup': 'Yes, take it off',
  'no.markup': 'No, keep it as text',
  'doubt.grid': () => 'Is every cell a word to guess?',
  'yes.grid': 'Yes, play them all',
  'no.grid': 'No, only the first column',
  'doubt.phrase_column': 'Which column holds the words to guess?',
  'doubt.clue_column': 'Which column holds the clues?',
  'answer.column': (number: number, heading?: string) => `Column ${number}${heading ? ` (${heading})` : ''}`,
  'doubt.encoding': 'Which encoding makes the letters look right?',
  'answer.encoding': (name: string) => name,
  'doubt.language': 'Many words do not fit the language that the file gives. Which alphabet is meant?',
  'answer.language': (language: string) => languageNamed(language),
};
