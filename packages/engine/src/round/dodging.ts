import type { Result } from '../common/result.ts';
import { readPhrase } from '../letters/phrase.ts';
import { answerOf, lettersOf } from '../letters/spelling.ts';
import { play } from './moves.ts';
import { type Attempt, alphabetFor, type Round, standingOf } from './round.ts';

/**
 * The round with another phrase, if that phrase would have given every answer so far; otherwise the round
 * as it was. This is the clever judge's only power, so it cannot contradict itself.
 */
export function dodge(round: Round, phrase: string): Round {
  const other = { ...round, phrase };
  const alphabet = alphabetFor(round);
  const letters = lettersOf(phrase, alphabet);
  const { board, wrong, wrongPhrases } = standingOf(round);
  const fits =
    readPhrase(phrase, alphabet).ok &&
    standingOf(other).board === board &&
    !wrong.some((letter) => letters.includes(letter)) &&
    !wrongPhrases.some((tried) => answerOf(tried, alphabet) === answerOf(phrase, alphabet));
  return fits ? other : round;
}

export interface DodgeAnswer {
  phrase: string;
  hintLetter?: string;
  /** What a judge who keeps the phrase opens instead. Opening the first blank would give a mystery away. */
  honestHintLetter?: string;
}

/** Plays an attempt as a judge who has thought about dodging, whether or not it does. */
export function playThought(
  round: Round,
  attempt: Attempt,
  thought: DodgeAnswer,
  dodges: boolean,
): Result<Round> {
  if (dodges) return play(dodge(round, thought.phrase), attempt, thought.hintLetter);
  return play(round, attempt, thought.honestHintLetter);
}
