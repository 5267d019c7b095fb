import { createStore } from '@hangman/client';

/** What to tell the player of the game that has just begun. */
export const news = createStore<string | undefined>(undefined);
