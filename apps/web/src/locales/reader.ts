import { READER_SENTENCES } from '@hangman/words/text';
import { refusals } from './refusals.ts';
import { sentences } from './sentences.ts';

/** What the list reader says. */
export const reader = { ...READER_SENTENCES, ...refusals };

Object.assign(sentences, reader);
