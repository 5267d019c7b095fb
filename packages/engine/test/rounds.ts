import { play, standingOf, startRound, unwrap } from '../src/index.ts';

export function start(phrase, rules = {}) {
  return unwrap(startRound(phrase, { language: 'en', accents: 'fold', misses: 6, ...rules }));
}

/** Plays each character of `letters` as a guess. */
export function guess(round, letters) {
  return [...letters].reduce((before, letter) => unwrap(play(before, { kind: 'letter', letter })), round);
}

export function boardAfter(phrase, letters, rules = {}) {
  return standingOf(guess(start(phrase, rules), letters)).board;
}
