import { counted, listed, number } from './grammar.ts';

const misses = (count: number) => counted(count, 'miss', 'misses');
const words = (count: number) => counted(count, 'word');

/** Only a certainty is 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(chance * 100)}%`;
}

export const reviewText = {
  open: 'Review the round',
  earlier: 'Finished rounds',
  title: 'Review',
  round: 'Round',
  option: (round: number, phrase: string, outcome: string) => `${round}. ${phrase} (${outcome})`,
  outcomes: { won: 'solved', lost: 'not solved', skipped: 'skipped' },
  working: 'Working out the odds…',
  nothingYet: 'No round has finished here yet. Each one can be reviewed once it is over.',
  noMoves: 'This round ended before anyone guessed, so there is nothing to step through.',
  backToRoom: 'Go to the room',
  copyLink: 'Copy a link to this review',
  percent,

  skipped: 'Skipped by the host',
  difficulty: (expected: number) =>
    `A guesser who favours likely letters makes ${expected < 0.1 ? 'hardly any' : `about ${expected.toFixed(1)}`} misses on it.`,
  caveats: {
    words:
      'This phrase is taken word by word, with no eye for its meaning. The count adds up the words that fit each unfinished one, and the chances come from those words. The difficulty is an estimate.',
    unknown:
      'The dictionary does not have this word, so the counts and chances are those of the dictionary with it added. The difficulty is an estimate from similar spellings.',
    letters:
      'There is no dictionary for this language, so words cannot be counted or the difficulty rated. The chances are rough: they go by how common each letter is.',
  },
  category: (name: string) =>
    `The counts and chances are among the entries of the list “${name}”. The difficulty is for someone who does not know the category.`,
  dodging:
    'This judge never chose a word: it gave the true answer that was worst for the suspect. So a chance here is only the share of words that had the letter.',
  noDictionary: 'There is no dictionary for this language, so the difficulty is not rated.',

  lessons: {
    sound: (good: number, all: number) =>
      good === all
        ? `${all === 1 ? 'The one letter' : 'Every letter'} was the likeliest one, or close to it.`
        : `${good} of ${counted(all, 'letter')} ${good === 1 ? 'was' : 'were'} the likeliest one, or close to it.`,
    costliest: (letter: string, move: number, chance: number, best: string, bestChance: number) =>
      `The miss to learn from is ${letter}, at move ${move}: its chance was ${percent(chance)}, while ${best} had ${percent(bestChance)}.`,
    unlucky: (letter: string, chance: number) =>
      `The miss on ${letter} was bad luck: a good choice that hits ${percent(chance)} of the time.`,
    longShot: (letter: string, chance: number) =>
      `The letter ${letter} beat the odds: it hit with a chance of ${percent(chance)}.`,
    settled: (move: number, wasted: number) =>
      `After move ${move} only one answer fitted${wasted > 0 ? `, and ${misses(wasted)} came after that` : ''}.`,
    crowded: (count: number) => `At the end ${words(count)} still fitted.`,
  },
  tip: 'Next time',
  tips: {
    opening: (letter: string, chance: number) =>
      `Open with a common letter. On this board ${letter} hits ${percent(chance)} of the time.`,
    ending: 'Once several letters are open, think of a whole word that fits before you pick a letter.',
    middle: 'Think of a few words that fit the board, and try the letter that most of them share.',
    dodging: 'This judge hides in the biggest crowd of words. Try letters that leave it few, hit or miss.',
  },

  replay: {
    title: 'Move by move',
    slider: 'Move',
    back: 'Previous move',
    forward: 'Next move',
    position: (move: number, of: number) => (move === 0 ? 'The start' : `Move ${move} of ${of}`),
    start: 'Nothing has been guessed yet.',
    hit: (letter: string, count: number) => `The letter ${letter} opened ${counted(count, 'place')}.`,
    miss: (letter: string) => `The letter ${letter} missed.`,
    solved: (phrase: string) => `“${phrase}” was right.`,
    wrong: (phrase: string) => `“${phrase}” was wrong.`,
    hint: (letter: string) => `A hint opened ${letter}, for one miss.`,
    forgiven: 'The judge forgave a miss.',
    missesLeft: (count: number) => `${misses(count)} left.`,
    fitting: (count: number, examples: string[]) => {
      const fit = `${words(count)} ${count === 1 ? 'fits' : 'fit'}`;
      if (examples.length === 0) return `${fit}.`;
      return `${fit}${examples.length < count ? ', such as' : ':'} ${listed(examples)}.`;
    },
    chart: 'Words still possible (each line up is ×10)',
  },

  odds: {
    title: 'The odds of each guess',
    guess: 'Guess',
    possible: 'Words possible',
    chance: 'Chance to hit',
    best: 'Best letter',
    hit: 'hit',
    miss: 'miss',
    moves: { solve: 'Whole', hint: 'Hint', forgive: 'Forgiven' },
    same: 'Best',
    none: 'none',
    key: 'The solid bar is the guess, and the outline is the letter that was likeliest to hit. Rare words count as much as common ones, and clues do not count.',
  },

  dodges: {
    title: 'How the judge dodged',
    answer: (guess: string, hit: boolean) => `${hit ? 'Allowed' : 'Refused'} ${guess}`,
    kept: (after: number, before: number) => `kept ${number(after)} of ${words(before)}`,
    cornered: (move: number) => `After move ${move} it had one word left, and nowhere to hide.`,
    free: (count: number, phrase: string) =>
      `It still had ${words(count)} to choose from, and named “${phrase}”.`,
  },
};
