import { plural, t } from '@lingui/core/macro';

/** Set words, as boards and then as spellings. */
export const drill = {
  stop: t`Stop for now`,
  next: t`Next word`,
  finish: t`Finish`,
  toSpelling: t`On to spelling`,
  title: (word: number, words: number) => t`Spell it: word ${word} of ${words}`,
  ask: {
    clue: t`Which word is it? Spell it from memory.`,
    sound: t`Listen, then spell the word.`,
    look: t`Look at the word. Then cover it and spell it.`,
    covered: t`Now spell it from memory.`,
  },
  hear: t`Hear it again`,
  cannotHear: t`I can’t hear it`,
  cover: t`Cover it`,
  lookAgain: t`Look again`,
  answer: t`Your spelling`,
  letters: t`Letters to add`,
  check: t({ message: 'Check', context: 'spelling' }),
  pass: t`I don’t know`,
  verdicts: {
    right: t`Spelled right!`,
    near: t`Nearly! Look at what is marked.`,
    wrong: t`Not yet. Here is how it goes.`,
  },
  typed: t`You wrote`,
  right: t`Right spelling`,
  space: t({ message: 'space', comment: 'The gap between two words, read out among letters' }),
  missing: (letters: string) => t`To put in: ${letters}.`,
  extra: (letters: string) => t`To take out: ${letters}.`,
  spelled: (right: number, count: number) =>
    t`You spelled ${right} of ${plural(count, { one: '# word', other: '# words' })} right.`,
  solved: (solved: number, count: number) =>
    t`You solved ${solved} of ${plural(count, { one: '# word', other: '# words' })}.`,
  marks: {
    spelled: t`Spelled right`,
    misspelled: t`Not spelled right yet`,
    solved: t`Solved`,
    missed: t`Missed`,
  },
};
