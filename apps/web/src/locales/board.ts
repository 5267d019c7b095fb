import { counted } from './grammar.ts';

export const board = {
  blank: 'blank',
  word: (letters: number, cells: string[]) =>
    letters === 0 ? cells.join(' ') : `${counted(letters, 'letter')}: ${cells.join(', ')}`,
  words: (words: string[]) =>
    `${words.length} words. ${words.map((word, index) => `Word ${index + 1}, ${word}`).join('. ')}`,
  /** Screen readers pass over punctuation. */
  marks: new Map([
    ['-', 'hyphen'],
    ["'", 'apostrophe'],
    ['’', 'apostrophe'],
    [',', 'comma'],
    ['.', 'full stop'],
    ['!', 'exclamation mark'],
    ['?', 'question mark'],
    [':', 'colon'],
  ]),
  pictures: {
    gallows: (misses: number, limit: number) =>
      `The gallows, with ${misses} of ${counted(limit, 'part')} drawn`,
    snowman: (misses: number, limit: number) => `A snowman, melted by ${misses} of ${counted(limit, 'step')}`,
    balloons: (misses: number, limit: number) => `${counted(limit, 'balloon')}, ${misses} popped`,
  },
  saved: {
    gallows: 'The figure jumps for joy beside the gallows',
    snowman: 'The snowman smiles in fresh snow',
    balloons: 'The balloons carry the figure safely away',
  },
};
