import { ph, plural, t } from '@lingui/core/macro';
import { number } from './grammar.ts';

const stats = {
  title: t`Text statistics`,
  lead: t`Count the letters and words of any text, and turn a story into a game. The text stays on your device.`,
  typed: t`Type or paste a text`,
  tryExample: t`Try an example`,
  example: t`The lighthouse keeper's cat disliked three things: thunder, seagulls and the lighthouse keeper's singing.
One stormy night the great lamp flickered and went out. The keeper searched for matches, the seagulls complained, and far below a fishing boat drifted towards the rocks.
So the cat climbed the ninety-nine steps, sat down beside the lamp, and howled. The keeper, who knew a duet when he heard one, joined in.
The captain of the boat heard the dreadful noise, and quickly steered away from it. Ever since, the cat has had fresh fish every morning, and the keeper is asked to sing whenever there is fog.`,
  counting: (percent: number) => t`Counting… ${percent}%`,
  notText: (reason: string) => t`${reason} Copy its text and paste it here.`,
  guessed: t`This is a guess: if letters look wrong, choose another.`,
  garbled: t`Some characters are not valid in this encoding.`,
  summary: t`In figures`,
  counted: (words: number) => t`${plural(words, { one: '# word', other: '# words' })} counted.`,
  totals: {
    words: t`Words`,
    different: t`Different words`,
    characters: t`Characters`,
    lines: t`Lines`,
    average: t`Average word length`,
    longest: t`Longest word`,
  },
  none: t`none`,
  letters: t`Letters`,
  lettersHelp: (all: number, top: string) =>
    t`${plural(all, { one: '# letter', other: '# letters' })} in all. The most common is ${top}.`,
  order: t`Order`,
  orders: { alphabet: t`A to Z`, count: t`Most first` },
  lengths: t`Word lengths`,
  lengthsHelp: t`How many words have each number of letters.`,
  orMore: (length: number) => `${length}+`,
  words: t`Word counts`,
  findWord: t`Find a word`,
  noWord: t`The text has no such word.`,
  showMore: (left: number) => t`Show more (${ph({ left: number(left) })} left)`,
};

const story = {
  title: t`Make it a game`,
  shortest: t`Shortest`,
  longest: t`Longest`,
  any: t({ message: 'Any', context: 'length' }),
  often: t`Used at least`,
  times: (count: number) => plural(count, { one: 'Once', other: '# times' }),
  limit: t`Keep`,
  all: t`All`,
  words: (count: number) => plural(count, { one: '# word', other: '# words' }),
  prefer: t`Prefer`,
  prefers: { frequent: t`Frequent words`, rare: t`Rare words` },
  nothing: t`No word fits. Loosen a choice.`,
  make: (count: number) => t`Make a list of ${plural(count, { one: '# word', other: '# words' })}`,
  name: t`Words from a story`,
};

export const statsText = { stats, story };
