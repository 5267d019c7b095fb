import { board } from './board.ts';
import { common, preferences } from './common.ts';
import { home, starting } from './home.ts';

/** The words of the first screen. Code that loads with it takes `text` from here. */
export const text = { common, preferences, board, home, starting };
