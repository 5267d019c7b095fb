import {
  type Attempt,
  dodge,
  play,
  type Round,
  seededRandom,
  standingOf,
  startRound,
  unwrap,
} from '@hangman/engine';
import { type Cunning, cleverAnswer, type Lexicon } from '@hangman/solver';
import type { Baseline } from './baselines.ts';
import { byBoard } from './games.ts';

const random = seededRandom('judge');

export function openRound(phrase: string, misses: number): Round {
  return unwrap(startRound(phrase, { language: 'en', accents: 'fold', misses }));
}

export function answerCleverly(lexicon: Lexicon, round: Round, attempt: Attempt, cunning: Cunning): Round {
  const { phrase, hintLetter } = cleverAnswer(lexicon, round, attempt, { cunning, random });
  return unwrap(play(dodge(round, phrase), attempt, hintLetter));
}

/** The misses that the judge forces in one round for each length of word, from the shortest. */
export function forcedByLength(
  lexicon: Lexicon,
  words: readonly string[],
  cunning: Cunning,
  guess: Baseline,
) {
  const upper = words.map((word) => word.toUpperCase());
  const byLength = [...byBoard(upper, '', '')].sort(([a], [b]) => a.length - b.length);
  return byLength.map(([, family]) => {
    let left = family;
    let round = openRound(left[0] ?? '', 25);
    for (let before = standingOf(round); before.status === 'guessing'; before = standingOf(round)) {
      const letter = guess(before, left);
      round = answerCleverly(lexicon, round, { kind: 'letter', letter }, cunning);
      left = byBoard(left, before.board, letter).get(standingOf(round).board) ?? [];
    }
    return standingOf(round).misses;
  });
}
