import { type Accents, type Alphabet, alphabetOf } from './alphabet.ts';
import { LIMITS } from './limits.ts';
import { foreignLetter, readLetter, readPhrase } from './phrase.ts';
import { rejection } from './refusals.ts';
import { accept, type Result } from './result.ts';
import { boardOf, lettersOf, spell } from './spelling.ts';
import { readText } from './text.ts';

/** What a suspect asks for. */
export type Attempt =
  { kind: 'letter'; letter: string } | { kind: 'solve'; phrase: string } | { kind: 'hint' };

/** What happened. `count` is the number of places that a letter opened. */
export type Move =
  | { kind: 'letter'; letter: string; count: number }
  | { kind: 'solve'; phrase: string; correct: boolean }
  | { kind: 'hint'; letter: string; count: number }
  | { kind: 'forgive' };

export interface RoundRules {
  language: string;
  accents: Accents;
  /** The miss that loses the round. */
  misses: number;
}

export interface Round extends RoundRules {
  phrase: string;
  moves: Move[];
}

/** All that a suspect knows, which follows from the moves. */
export interface Standing {
  status: 'guessing' | 'won' | 'lost';
  board: string;
  /** Keys that are open, in the order opened. */
  hits: string[];
  wrong: string[];
  wrongPhrases: string[];
  misses: number;
  missesLeft: number;
  turn: number;
}

export function alphabetFor(rules: Pick<RoundRules, 'language' | 'accents'>): Alphabet {
  return alphabetOf(rules.language, rules.accents);
}

export function startRound(text: string, { language, accents, misses }: RoundRules): Result<Round> {
  const phrase = readPhrase(text, alphabetOf(language, accents));
  return phrase.ok ? accept({ language, accents, misses, phrase: phrase.value, moves: [] }) : phrase;
}

/** The misses that a move adds. */
export function costOf(move: Move): number {
  switch (move.kind) {
    case 'letter':
      return move.count === 0 ? 1 : 0;
    case 'solve':
      return move.correct ? 0 : 1;
    case 'hint':
      return 1;
    case 'forgive':
      return -1;
  }
}

function replay(round: Round): Standing {
  const alphabet = alphabetFor(round);
  const hits: string[] = [];
  const wrong: string[] = [];
  const wrongPhrases: string[] = [];
  let misses = 0;
  let solved = false;
  for (const move of round.moves) {
    misses += costOf(move);
    if ('letter' in move) (move.count > 0 ? hits : wrong).push(move.letter);
    if (move.kind === 'solve' && move.correct) solved = true;
    if (move.kind === 'solve' && !move.correct) wrongPhrases.push(move.phrase);
  }
  const board = boardOf(round.phrase, alphabet, solved ? alphabet.keys : hits.join(''));
  const missesLeft = round.misses - misses;
  const status = !board.includes('_') ? 'won' : missesLeft === 0 ? 'lost' : 'guessing';
  return { status, board, hits, wrong, wrongPhrases, misses, missesLeft, turn: misses + 1 };
}

// One move asks about the same round many times over, and a round is never changed in place.
const standings = new WeakMap<Round, Standing>();

export function standingOf(round: Round): Standing {
  let standing = standings.get(round);
  if (!standing) {
    standing = replay(round);
    standings.set(round, standing);
  }
  return standing;
}

/** The keys not tried yet in a round, or in a view of one, in keyboard order. */
export function lettersLeft(
  round: Round | (Omit<RoundRules, 'misses'> & Pick<Standing, 'hits' | 'wrong'>),
): string[] {
  const { hits, wrong } = 'moves' in round ? standingOf(round) : round;
  return [...alphabetFor(round).keys].filter((key) => !hits.includes(key) && !wrong.includes(key));
}

function vetLetter(text: string, { hits, wrong }: Standing, alphabet: Alphabet): Result<Attempt> {
  const letter = readLetter(text, alphabet);
  if (!letter.ok) return letter;
  if (hits.includes(letter.value) || wrong.includes(letter.value)) {
    return rejection('already_tried.letter', letter.value);
  }
  return accept({ kind: 'letter', letter: letter.value });
}

function vetSolve(text: string, { board, wrongPhrases }: Standing, alphabet: Alphabet): Result<Attempt> {
  const phrase = readText(text, 'phrase', LIMITS.phrase);
  if (!phrase.ok) return phrase;
  const foreign = spell(phrase.value, alphabet).find((cell) => cell.letter && !cell.key);
  if (foreign) return foreignLetter(foreign.shown, alphabet);
  const letters = lettersOf(phrase.value, alphabet);
  // A stray mark after a blank is part of that blank's cell.
  const places = spell(board, alphabet).filter((cell) => cell.letter || cell.shown.startsWith('_'));
  if (letters.length !== places.length) {
    return rejection('wrong_length', places.length, letters.length);
  }
  if (places.some((cell, index) => cell.letter && cell.key !== letters[index])) {
    return rejection('contradicts_board');
  }
  if (wrongPhrases.some((tried) => lettersOf(tried, alphabet) === letters)) {
    return rejection('already_tried.phrase');
  }
  return accept({ kind: 'solve', phrase: phrase.value });
}

function vetHint({ board, missesLeft }: Standing): Result<Attempt> {
  if (missesLeft < 2) return rejection('no_hint.last_miss');
  if (board.indexOf('_') === board.lastIndexOf('_')) return rejection('no_hint.last_blank');
  return accept({ kind: 'hint' });
}

/** The attempt in its plain form, or why it is refused. Only the standing decides, so a refusal leaks nothing. */
export function vet(round: Round, attempt: Attempt): Result<Attempt> {
  const standing = standingOf(round);
  if (standing.status !== 'guessing') return rejection('round_over');
  switch (attempt.kind) {
    case 'letter':
      return vetLetter(attempt.letter, standing, alphabetFor(round));
    case 'solve':
      return vetSolve(attempt.phrase, standing, alphabetFor(round));
    case 'hint':
      return vetHint(standing);
  }
}

function answer(round: Round, attempt: Attempt, hintLetter: string | undefined): Move {
  const alphabet = alphabetFor(round);
  const letters = lettersOf(round.phrase, alphabet);
  const countOf = (letter: string) => letters.split(letter).length - 1;
  if (attempt.kind === 'letter')
    return { kind: 'letter', letter: attempt.letter, count: countOf(attempt.letter) };
  if (attempt.kind === 'solve')
    return { ...attempt, correct: lettersOf(attempt.phrase, alphabet) === letters };
  const { hits } = standingOf(round);
  const closed = [...letters].filter((letter) => !hits.includes(letter));
  const letter = closed.find((each) => each === hintLetter) ?? closed[0] ?? '';
  return { kind: 'hint', letter, count: countOf(letter) };
}

/** Plays an attempt. A hint opens `hintLetter` if that is a closed letter, and otherwise the first blank. */
export function play(round: Round, attempt: Attempt, hintLetter?: string): Result<Round> {
  const vetted = vet(round, attempt);
  if (!vetted.ok) return vetted;
  return accept({ ...round, moves: [...round.moves, answer(round, vetted.value, hintLetter)] });
}

/** Takes back one miss. The letter stays tried. */
export function forgive(round: Round): Result<Round> {
  const { status, misses } = standingOf(round);
  if (status !== 'guessing') return rejection('round_over');
  if (misses === 0) return rejection('nothing_to_forgive');
  return accept({ ...round, moves: [...round.moves, { kind: 'forgive' }] });
}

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
    !wrongPhrases.some((tried) => lettersOf(tried, alphabet) === letters);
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
