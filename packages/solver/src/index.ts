export type { SearchLimits } from './budget.ts';
export { type Cunning, cleverAnswer } from './judge.ts';
export { createLexicon, type Lexicon } from './lexicon.ts';
export { choosePool } from './pool.ts';
export type { Puzzle } from './puzzle.ts';
export { type Band, bandOf, rate, rateAll } from './rate.ts';
export { basisOf, type ReviewStep, review } from './review.ts';
export { computerGuess, type Level, suggest } from './suspect.ts';
