import {
  type Attempt,
  type DodgeAnswer,
  lettersOf,
  type Random,
  type Round,
  standingOf,
} from '@hangman/engine';
import { Budget, type SearchLimits } from './budget.ts';
import { split } from './families.ts';
import type { Lexicon } from './lexicon.ts';
import { forcedMisses } from './lookahead.ts';
import { type Field, fittingEntries, keysOf } from './puzzle.ts';
import { type Candidates, MISS, type ReplyTable, without } from './reply-table.ts';

export type Cunning = 'lookahead' | 'greedy';

/** A truthful answer, with the candidates that it keeps. */
interface Answer {
  letter: string;
  family: Candidates;
  /** The places that it opens; none is a miss. */
  opens: number;
}

const USUAL_WORK = 500_000;

function answersTo({ table, candidates }: Field, key: number): Answer[] {
  const letter = table.alphabet.keys.charAt(key);
  return [...split(table, candidates, key)].map(([reply, family]) => {
    const letters = reply === MISS ? '' : lettersOf(table.phrases[family[0] ?? 0] ?? '', table.alphabet);
    return { letter, family, opens: letters.split(letter).length - 1 };
  });
}

function largestFirst(answers: Answer[]): Answer[] {
  return answers.toSorted((a, b) => b.family.length - a.family.length || a.opens - b.opens);
}

/** The first of the answers that force the most misses. */
function costliest(table: ReplyTable, answers: Answer[], keys: number[], budget: Budget): Answer | undefined {
  let best: Answer | undefined;
  let most = -1;
  for (const answer of answers) {
    const cost = answer.opens === 0 ? 1 : 0;
    const misses = cost + forcedMisses({ table, candidates: answer.family }, keys, most - cost, budget);
    if (misses > most) [best, most] = [answer, misses];
  }
  return best;
}

/**
 * A phrase that fits every answer so far and answers this checked attempt in the way that is worst for the
 * suspect. For a hint it also names the letter to open, and the least helpful one of the present phrase.
 */
export function cleverAnswer(
  lexicon: Lexicon,
  round: Round,
  attempt: Attempt,
  options: { cunning: Cunning; random: Random } & SearchLimits,
): DodgeAnswer {
  const standing = standingOf(round);
  const field = fittingEntries(lexicon, standing);
  const { table, candidates } = field;
  const pick = (family: Candidates) =>
    table.phrases[family[Math.floor(options.random() * family.length)] ?? -1] ?? round.phrase;
  if (attempt.kind === 'solve') return { phrase: pick(without(table, candidates, [attempt.phrase])) };

  const { untried } = keysOf(standing, lexicon.alphabet);
  const answers = largestFirst(
    attempt.kind === 'letter'
      ? answersTo(field, lexicon.alphabet.keys.indexOf(attempt.letter))
      : untried.flatMap((key) => answersTo(field, key)).filter(({ opens }) => opens > 0),
  );
  const fatal = standing.missesLeft === 1 ? answers.find(({ opens }) => opens === 0) : undefined;
  const answer =
    options.cunning === 'greedy'
      ? answers[0]
      : (fatal ?? costliest(table, answers, untried, new Budget(options, USUAL_WORK)));
  if (!answer) return { phrase: round.phrase };
  const phrase = pick(answer.family);
  if (attempt.kind !== 'hint') return { phrase };
  const honest = answers.find(({ family }) => family.some((index) => table.phrases[index] === round.phrase));
  return { phrase, hintLetter: answer.letter, honestHintLetter: honest?.letter };
}
