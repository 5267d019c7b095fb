import { createStore } from '@hangman/client';

/** A count of things that wait, for the front of the tab's title. */
export const titleCount = createStore(0);
