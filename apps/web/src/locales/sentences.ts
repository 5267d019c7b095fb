import type { Wording } from '@hangman/engine';

/** What the rules, the server and the list reader say, by key. Each adds its sentences here as it loads. */
export const sentences: Wording = {};
