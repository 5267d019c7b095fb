export const pictures = {
  language: 'Language to guess in',
  category: 'Category',
  everything: 'A bit of everything',
  /** A screen reader gets one in place of the picture, so none may contain the name of a thing in the lists. */
  categories: {
    animals: 'Animals',
    food: 'Food and drink',
    nature: 'Nature',
    travel: 'Places and travel',
    people: 'People and the body',
    clothes: 'Things to wear',
    play: 'Sport and play',
    things: 'Everyday things',
  },
  clue: 'Clue',
  clues: { picture: 'Picture', word: 'Word', both: 'Both' },
  clueHelp:
    'Each player reads the word in their own language. If it looks like the answer, they get the picture.',
  picture: 'A picture',
  pictureIn: (category: string) => `A picture from the category “${category}”`,
  pictureOf: (word: string) => `A picture of “${word}”`,
  say: 'Say it aloud',
};
