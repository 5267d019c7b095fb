export type { SearchLimits } from './budget.ts';
export * from './deprecated.ts';
export { type Band, bandIn, bandOf, difficultiesOf, difficultyOf } from './difficulty/difficulty.ts';
export { type Cunning, cleverAnswer } from './judge.ts';
export { createLexicon, type Lexicon } from './lexicon.ts';
export { choicesOf, choosePool, type ListChoices } from './pool.ts';
export type { Puzzle } from './puzzle.ts';
export { basisOf, type ReviewStep, review, reviewInCategory } from './review.ts';
export { computerGuess, type Level, suggest } from './suspect.ts';
