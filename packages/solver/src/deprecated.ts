import { difficultiesOf, difficultyOf } from './difficulty/difficulty.ts';

/** @deprecated Use `difficultyOf`. */
export const rate = difficultyOf;

/** @deprecated Use `difficultiesOf`. */
export const rateAll = difficultiesOf;
