import { type Problem, type Sentence, sentenceOf, word } from '@hangman/engine';
import { sentences } from '../locales/sentences.ts';

/** A sentence in the catalogue's words. One from a newer server stays as that server worded it. */
export const reword = (sentence: Sentence | undefined, asSent: string) =>
  (sentence && word(sentences, sentence)) ?? asSent;

export const reasonFor = (problem: Problem) => reword(sentenceOf(problem), problem.message);

/** What was asked for is no more. A key is wrong once its room's code has gone to another room. */
export const isGone = ({ code }: Problem) => code.startsWith('unknown_') || code === 'wrong_key';

const PASSING = ['offline', 'unavailable', 'busy', 'rate_limited', 'fault'];

/** Nothing was wrong with the request itself. */
export const isPassing = ({ code }: Problem) => PASSING.includes(code);
