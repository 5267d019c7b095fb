import type { Review } from '@hangman/protocol';
import { reviewText } from '../../locales/review.ts';
import { isHit } from './moves.ts';

const { lessons, tips } = reviewText;

/** A letter this near the best one's chance is as good. */
const CLOSE = 0.1;
const LONG_SHOT = 0.25;
const LIKELY = 0.5;

type Guess = ReturnType<typeof guessesOf>[number];

function guessesOf({ steps, basis }: Review) {
  return steps.flatMap(({ move, chance, best, possible }, index) => {
    if (move.kind !== 'letter' || chance === undefined || !best) return [];
    // The one word left is one that the dictionary lacks, so nobody can be marked by it.
    if (basis === 'unknown' && possible === 1) return [];
    const shortfall = best.chance - chance;
    return { letter: move.letter, number: index + 1, hit: isHit(move), chance, best, possible, shortfall };
  });
}

const isSound = ({ shortfall }: Guess) => shortfall <= CLOSE;

function costliestOf(guesses: Guess[]): Guess | undefined {
  return guesses
    .filter((guess) => !guess.hit && !isSound(guess))
    .sort((a, b) => b.shortfall - a.shortfall)[0];
}

function describeLuck(guesses: Guess[]): string | undefined {
  const byChance = guesses.toSorted((a, b) => a.chance - b.chance);
  const unlucky = byChance.findLast((guess) => !guess.hit && isSound(guess) && guess.chance >= LIKELY);
  if (unlucky) return lessons.unlucky(unlucky.letter, unlucky.chance);
  const longShot = byChance.find((guess) => guess.hit && guess.chance < LONG_SHOT);
  return longShot && lessons.longShot(longShot.letter, longShot.chance);
}

function describeEnding({ steps, round, category }: Review): string | undefined {
  const left = steps.at(-1)?.possibleAfter ?? 0;
  if (left > 1) return round.outcome === 'lost' ? lessons.crowded(left) : undefined;
  // A player knows the category, but not which of its members the list has.
  if (category) return undefined;
  const settled = steps.findIndex(({ possible }) => possible === 1);
  if (settled < 1) return undefined;
  const wasted = steps.slice(settled).filter(({ move }) => move.kind !== 'forgive' && !isHit(move));
  return lessons.settled(settled, wasted.length);
}

function chooseTip({ basis, round }: Review, costliest: Guess | undefined): string | undefined {
  if (costliest?.number === 1) return tips.opening(costliest.best.letter, costliest.best.chance);
  if (round.dodging && round.outcome === 'lost') return tips.dodging;
  if (!costliest) return undefined;
  return basis === 'entries' && costliest.possible <= 3 ? tips.ending : tips.middle;
}

/** What the figures say, in a few sentences, and one thing to do about it. */
export function lessonsOf(review: Review): { findings: string[]; tip?: string } {
  const guesses = guessesOf(review);
  // Letter frequencies alone are too rough to mark anyone's guesses by.
  if (guesses.length === 0 || review.basis === 'letters') return { findings: [] };
  const worst = costliestOf(guesses);
  // Luck plays no part against a judge that dodges, and estimates cannot tell it from a good idea.
  const exact = review.basis === 'entries' && !review.round.dodging;
  const findings = [
    lessons.sound(guesses.filter(isSound).length, guesses.length),
    worst &&
      lessons.costliest(worst.letter, worst.number, worst.chance, worst.best.letter, worst.best.chance),
    exact && describeLuck(guesses),
    exact && describeEnding(review),
  ];
  return { findings: findings.filter((each) => typeof each === 'string'), tip: chooseTip(review, worst) };
}
