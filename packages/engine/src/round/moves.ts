import { LIMITS } from '../common/limits.ts';
import { rejection } from '../common/refusals.ts';
import { accept, type Result } from '../common/result.ts';
import { readText } from '../common/text.ts';
import { updated } from '../common/updated.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { foreignLetter, readLetter } from '../letters/phrase.ts';
import { answerIn, answerOf, spell } from '../letters/spelling.ts';
import {
  type Attempt,
  alphabetFor,
  blanksOf,
  type Move,
  type Round,
  type Standing,
  solves,
  standingOf,
} from './round.ts';

function checkLetter(text: string, { hits, wrong }: Standing, alphabet: Alphabet): Result<Attempt> {
  const letter = readLetter(text, alphabet);
  if (!letter.ok) return letter;
  if (hits.includes(letter.value) || wrong.includes(letter.value)) {
    return rejection('already_tried.letter', letter.value);
  }
  return accept({ kind: 'letter', letter: letter.value });
}

function checkSolve(text: string, round: Round): Result<Attempt> {
  const { board, wrongPhrases } = standingOf(round);
  const alphabet = alphabetFor(round);
  const phrase = readText(text, 'phrase', LIMITS.phrase);
  if (!phrase.ok) return phrase;
  const foreign = spell(phrase.value, alphabet).find((cell) => cell.letter && !cell.key);
  if (foreign) return foreignLetter(foreign.shown, alphabet);
  const letters = spell(phrase.value, alphabet).flatMap((cell) => answerIn(cell, alphabet) || []);
  // A stray mark after a blank is part of that blank's cell.
  const places = spell(board, alphabet).filter((cell) => cell.letter || cell.shown.startsWith('_'));
  // An alternative need not fit the board, so where there is one, any guess may be right and costs a miss if not.
  const mustFit = !round.also?.length || letters.length === 0;
  if (mustFit && letters.length !== places.length) {
    return rejection('wrong_length', places.length, letters.length);
  }
  if (mustFit && places.some((cell, index) => cell.letter && answerIn(cell, alphabet) !== letters[index])) {
    return rejection('contradicts_board');
  }
  if (wrongPhrases.some((tried) => answerOf(tried, alphabet) === letters.join(''))) {
    return rejection('already_tried.phrase');
  }
  return accept({ kind: 'solve', phrase: phrase.value });
}

function checkHint({ board, missesLeft }: Standing): Result<Attempt> {
  if (missesLeft < 2) return rejection('no_hint.last_miss');
  if (blanksOf(board) < 2) return rejection('no_hint.last_blank');
  return accept({ kind: 'hint' });
}

/** The attempt in its plain form, or why it is refused. A refusal says only what the standing shows. */
export function checkAttempt(round: Round, attempt: Attempt): Result<Attempt> {
  const standing = standingOf(round);
  if (standing.status !== 'guessing') return rejection('round_over');
  switch (attempt.kind) {
    case 'letter':
      return checkLetter(attempt.letter, standing, alphabetFor(round));
    case 'solve':
      return checkSolve(attempt.phrase, round);
    case 'hint':
      return checkHint(standing);
  }
}

function answer(round: Round, attempt: Attempt, hintLetter: string | undefined): Move {
  const alphabet = alphabetFor(round);
  const cells = spell(round.phrase, alphabet);
  const countOf = (letter: string) => cells.filter(({ key }) => key === letter).length;
  if (attempt.kind === 'letter')
    return { kind: 'letter', letter: attempt.letter, count: countOf(attempt.letter) };
  if (attempt.kind === 'solve') return { ...attempt, correct: solves(attempt.phrase, round) };
  const { hits } = standingOf(round);
  const closed = cells.flatMap(({ key }) => (key && !hits.includes(key) ? key : []));
  const letter = closed.find((each) => each === hintLetter) ?? closed[0] ?? '';
  return { kind: 'hint', letter, count: countOf(letter) };
}

/** Plays an attempt. A hint opens `hintLetter` if that is a closed letter, and otherwise the first blank. */
export function play(round: Round, attempt: Attempt, hintLetter?: string): Result<Round> {
  const checked = checkAttempt(round, attempt);
  if (!checked.ok) return checked;
  return accept(updated(round, { moves: [...round.moves, answer(round, checked.value, hintLetter)] }));
}

/** Takes back one miss. The letter stays tried. */
export function forgive(round: Round): Result<Round> {
  const { status, misses } = standingOf(round);
  if (status !== 'guessing') return rejection('round_over');
  if (misses === 0) return rejection('nothing_to_forgive');
  return accept({ ...round, moves: [...round.moves, { kind: 'forgive' }] });
}
