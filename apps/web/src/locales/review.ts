import { ph, plural, t } from '@lingui/core/macro';
import { decimal, listed, number } from './grammar.ts';

const percentage = (share: number) => number(share, { style: 'percent' });

/** Only a certainty is 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return `<${percentage(0.01)}`;
  return chance > 0.99 && chance < 1 ? `>${percentage(0.99)}` : percentage(chance);
}

export const reviewText = {
  open: t`Review the round`,
  earlier: t`Finished rounds`,
  title: t`Review`,
  round: t`Round`,
  option: (round: number, phrase: string, outcome: string) => `${round}. ${phrase} (${outcome})`,
  outcomes: { won: t`solved`, lost: t`not solved`, skipped: t`skipped` },
  working: t`Working out the odds…`,
  nothingYet: t`No round has finished here yet. Each one can be reviewed once it is over.`,
  noMoves: t`This round ended before anyone guessed, so there is nothing to step through.`,
  backToRoom: t`Go to the room`,
  copyLink: t`Copy a link to this review`,
  percent,

  skipped: t`Skipped by the host`,
  difficulty: (misses: number) =>
    misses < 0.1
      ? t`A guesser who favours likely letters makes hardly any misses on it.`
      : t`A guesser who favours likely letters makes about ${ph({ misses: decimal(misses) })} misses on it.`,
  caveats: {
    words: t`This phrase is taken word by word, with no eye for its meaning. The count adds up the words that fit each unfinished one, and the chances come from those words. The difficulty is an estimate.`,
    unknown: t`The dictionary does not have this word, so the counts and chances are those of the dictionary with it added. The difficulty is an estimate from similar spellings.`,
    letters: t`There is no dictionary for this language, so words cannot be counted or the difficulty rated. The chances are rough: they go by how common each letter is.`,
  },
  category: (name: string) =>
    t`The counts and chances are among the entries of the list “${name}”. The difficulty is for someone who does not know the category.`,
  dodging: t`This judge never chose a word: it gave the true answer that was worst for the suspect. So a chance here is only the share of words that had the letter.`,
  noDictionary: t`There is no dictionary for this language, so the difficulty is not rated.`,

  lessons: {
    sound: (good: number, all: number) => {
      if (all === 1 && good === 1) return t`The one letter was the likeliest one, or close to it.`;
      if (good === all) return t`Every letter was the likeliest one, or close to it.`;
      return t`${good} of ${plural(all, { one: '# letter', other: '# letters' })} ${plural(good, { one: 'was', other: 'were' })} the likeliest one, or close to it.`;
    },
    costliest: (letter: string, move: number, chance: number, best: string, bestChance: number) =>
      t`The miss to learn from is ${letter}, at move ${move}: its chance was ${ph({ chance: percent(chance) })}, while ${best} had ${ph({ bestChance: percent(bestChance) })}.`,
    unlucky: (letter: string, chance: number) =>
      t`The miss on ${letter} was bad luck: a good choice that hits ${ph({ chance: percent(chance) })} of the time.`,
    longShot: (letter: string, chance: number) =>
      t`The letter ${letter} beat the odds: it hit with a chance of ${ph({ chance: percent(chance) })}.`,
    settled: (move: number, wasted: number) =>
      wasted > 0
        ? t`After move ${move} only one answer fitted, and ${plural(wasted, { one: '# miss', other: '# misses' })} came after that.`
        : t`After move ${move} only one answer fitted.`,
    crowded: (count: number) =>
      t`At the end ${plural(count, { one: '# word', other: '# words' })} still fitted.`,
  },
  tip: t`Next time:`,
  tips: {
    opening: (letter: string, chance: number) =>
      t`Open with a common letter. On this board ${letter} hits ${ph({ chance: percent(chance) })} of the time.`,
    ending: t`Once several letters are open, think of a whole word that fits before you pick a letter.`,
    middle: t`Think of a few words that fit the board, and try the letter that most of them share.`,
    dodging: t`This judge hides in the biggest crowd of words. Try letters that leave it few, hit or miss.`,
  },

  replay: {
    title: t`Move by move`,
    slider: t`Move`,
    back: t`Previous move`,
    forward: t`Next move`,
    position: (move: number, moves: number) => (move === 0 ? t`The start` : t`Move ${move} of ${moves}`),
    start: t`Nothing has been guessed yet.`,
    hit: (letter: string, count: number) =>
      t`The letter ${letter} opened ${plural(count, { one: '# place', other: '# places' })}.`,
    miss: (letter: string) => t`The letter ${letter} missed.`,
    solved: (phrase: string) => t`“${phrase}” was right.`,
    wrong: (phrase: string) => t`“${phrase}” was wrong.`,
    hint: (letter: string) => t`A hint opened ${letter}, for one miss.`,
    forgiven: t`The judge forgave a miss.`,
    missesLeft: (count: number) => plural(count, { one: '# miss left.', other: '# misses left.' }),
    fitting: (count: number, some: string[]) => {
      if (some.length === 0) return plural(count, { one: '# word fits.', other: '# words fit.' });
      const examples = listed(some);
      return some.length < count
        ? t`${plural(count, { one: '# word fits', other: '# words fit' })}, such as ${examples}.`
        : t`${plural(count, { one: '# word fits', other: '# words fit' })}: ${examples}.`;
    },
    chart: t`Words still possible (each line up is ×10)`,
  },

  odds: {
    title: t`The odds of each guess`,
    guess: t({ message: 'Guess', context: 'column' }),
    possible: t`Words possible`,
    chance: t`Chance to hit`,
    best: t`Best letter`,
    hit: t`hit`,
    miss: t`miss`,
    moves: { solve: t`Whole`, hint: t`Hint`, forgive: t`Forgiven` },
    same: t`Best`,
    none: t({ message: 'none', context: 'no letter' }),
    key: t`The solid bar is the guess, and the outline is the letter that was likeliest to hit. Rare words count as much as common ones, and clues do not count.`,
  },

  dodges: {
    title: t`How the judge dodged`,
    answer: (guess: string, hit: boolean) => (hit ? t`Allowed ${guess}` : t`Refused ${guess}`),
    kept: (after: number, before: number) =>
      t`kept ${ph({ after: number(after) })} of ${plural(before, { one: '# word', other: '# words' })}`,
    cornered: (move: number) => t`After move ${move} it had one word left, and nowhere to hide.`,
    free: (count: number, phrase: string) =>
      t`It still had ${plural(count, { one: '# word', other: '# words' })} to choose from, and named “${phrase}”.`,
  },
};
