import { board } from './board.ts';
import { common, preferences } from './common.ts';

/** Every word of the interface. A translation is another object of this type. */
export const text = {
  common,
  preferences,
  board,
};
