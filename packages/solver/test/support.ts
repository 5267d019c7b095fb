import {
  alphabetOf,
  boardOf,
  dodge,
  play,
  seededRandom,
  standingOf,
  startRound,
  unwrap,
} from '@hangman/engine';
import fc from 'fast-check';
import { cleverAnswer, createLexicon } from '../src/index.ts';

export const en = alphabetOf('en');

export const lexiconOf = (words, alphabet = en) =>
  createLexicon(typeof words === 'string' ? words.split(' ') : words, alphabet);

export const letter = (key) => ({ kind: 'letter', letter: key });

export const open = (phrase, misses = 6, language = 'en') =>
  unwrap(startRound(phrase, { language, accents: 'fold', misses }));

/** Plays attempts against an honest judge. A string stands for its letters. */
export function played(round, ...attempts) {
  return attempts
    .flatMap((each) => (typeof each === 'string' ? [...each].map(letter) : each))
    .reduce((before, attempt) => unwrap(play(before, attempt)), round);
}

/** Plays a round to its end against an honest judge. */
export function finish(start, choose) {
  let round = start;
  while (standingOf(round).status === 'guessing') round = played(round, choose(standingOf(round)));
  return standingOf(round);
}

export function answered(lexicon, round, attempt, options = {}) {
  const usual = { cunning: 'lookahead', random: seededRandom('judge') };
  const { phrase, hintLetter } = cleverAnswer(lexicon, round, attempt, { ...usual, ...options });
  return unwrap(play(dodge(round, phrase), attempt, hintLetter));
}

/** Distinct words of one length over a few letters, so that they crowd each other. */
export function crowdedWords(letters, length, most) {
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
  return fc.uniqueArray(word, { minLength: 2, maxLength: most, size: 'max' });
}

/** The words that fit a standing, worked out the slow way. */
export function fitting(words, { board, hits, wrong }) {
  return words.filter(
    (word) => boardOf(word, en, hits.join('')) === board && !wrong.some((key) => word.includes(key)),
  );
}
