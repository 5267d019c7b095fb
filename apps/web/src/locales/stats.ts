import { counted, number } from './grammar.ts';

const stats = {
  title: 'Text statistics',
  lead: 'Count the letters and words of any text, and turn a story into a game. The text stays on your device.',
  typed: 'Type or paste a text',
  tryExample: 'Try an example',
  example: `The lighthouse keeper's cat disliked three things: thunder, seagulls and the lighthouse keeper's singing.
One stormy night the great lamp flickered and went out. The keeper searched for matches, the seagulls complained, and far below a fishing boat drifted towards the rocks.
So the cat climbed the ninety-nine steps, sat down beside the lamp, and howled. The keeper, who knew a duet when he heard one, joined in.
The captain of the boat heard the dreadful noise, and quickly steered away from it. Ever since, the cat has had fresh fish every morning, and the keeper is asked to sing whenever there is fog.`,
  counting: (percent: number) => `Counting… ${percent}%`,
  notText: (name: string, kind: string) =>
    `${name} is ${kind}, not plain text. Copy its text and paste it here.`,
  guessed: 'This is a guess: if letters look wrong, choose another.',
  garbled: 'Some characters are not valid in this encoding.',
  summary: 'In figures',
  counted: (words: number) => `${counted(words, 'word')} counted.`,
  totals: {
    words: 'Words',
    different: 'Different words',
    characters: 'Characters',
    lines: 'Lines',
    average: 'Average word length',
    longest: 'Longest word',
  },
  none: 'none',
  letters: 'Letters',
  lettersHelp: (all: number, top: string) => `${counted(all, 'letter')} in all. The most common is ${top}.`,
  order: 'Order',
  orders: { alphabet: 'A to Z', count: 'Most first' },
  lengths: 'Word lengths',
  lengthsHelp: 'How many words have each number of letters.',
  orMore: (length: number) => `${length}+`,
  words: 'Word counts',
  findWord: 'Find a word',
  noWord: 'The text has no such word.',
  showMore: (left: number) => `Show more (${number(left)} left)`,
};

const story = {
  title: 'Make it a game',
  shortest: 'Shortest',
  longest: 'Longest',
  any: 'Any',
  often: 'Used at least',
  times: (count: number) => (count === 1 ? 'Once' : counted(count, 'time')),
  limit: 'Keep',
  all: 'All',
  words: (count: number) => counted(count, 'word'),
  prefer: 'Prefer',
  prefers: { frequent: 'Frequent words', rare: 'Rare words' },
  nothing: 'No word fits. Loosen a choice.',
  make: (count: number) => `Make a list of ${counted(count, 'word')}`,
  name: 'Words from a story',
};

export const statsText = { stats, story };
