import { plural, t } from '@lingui/core/macro';
import { language } from './language.ts';

export const home = {
  /** Played out on the board at the top of the page, in the order of its guesses. */
  demo: {
    language,
    phrase: t({
      message: 'Hangman',
      context: 'demo',
      comment: 'One word of at most 9 letters, played out on the home page.',
    }),
    guesses: t({
      message: 'AENOTGSMH',
      context: 'demo',
      comment: 'Guesses, in order, that solve the demo word with three misses.',
    }),
  },
  tagline: t`Guess the secret word, one\u00a0letter at a time.`,
  lead: t`Six wrong letters and you lose. No\u00a0account needed.`,
  /** A `label` is read aloud, and holds its `title`. */
  ways: {
    solo: { title: t`Solo`, label: t`Play solo`, help: t`Three lives. How far can you go?` },
    daily: { title: t`Daily`, label: t`Daily puzzle`, help: t`One word a day, the same for all` },
    friends: { title: t`Friends`, label: t`Friends`, help: t`Two of you, a group or the computer` },
    teachers: { title: t`Teachers`, label: t`Teachers`, help: t`Class races, your words, homework` },
  },
  code: t`Have a code?`,
  pupil: (name?: string) => (name ? t`${name}’s page` : t`Your page`),
  join: t`Join`,
  soloOptions: t`Options for solo`,
  computer: t`Stump the computer`,
  reset: t`Reset options`,
  puzzles: {
    title: t`Your puzzles`,
    daily: t`Daily`,
    waiting: t`Ready to play`,
    unfinished: t`Not finished`,
    challenges: t`Challenges`,
    count: (count: number) => t`${count} set or played`,
    outcome({ won, misses }: { won: boolean; misses: number }) {
      if (!won) return t`Not solved`;
      return plural(misses, {
        0: 'Solved without a miss',
        one: 'Solved with # miss',
        other: 'Solved with # misses',
      });
    },
  },
  record: t`Your solo record`,
  wins: t`Wins`,
  losses: t`Losses`,
  streak: t`Streak`,
  best: t`Best streak`,
};

/** What was given up so that a game could be played. */
export const starting = {
  noName: t`The name that you used before is not allowed here, so you are playing without it.`,
  usualList: t`Your chosen list is gone, so these words are from the usual one.`,
  usualSettings: t`Your saved settings could not be used, so these are the usual ones.`,
  anyLength: t`This list has too few words of that length, so any length is dealt.`,
  anyDifficulty: t`This list has too few words of that difficulty, so any is dealt.`,
  listAlphabet: t`This list cannot be played in that alphabet, so it has its own.`,
  honestJudge: t`The judge has no room to dodge here, so it keeps to its word.`,
};
