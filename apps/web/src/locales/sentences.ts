import { REFUSALS } from '@hangman/protocol';
import { READER_SENTENCES } from '@hangman/words/text';
import { common } from './common.ts';

/** What the rules, the server and the list reader say. The page words a few refusals for what it offers next. */
export const sentences = {
  ...READER_SENTENCES,
  ...REFUSALS,
  internal: 'Something went wrong on the server. Please try again.',
  locked: 'The host has locked this room, but you can watch.',
  'no_free_seat.role': 'That seat is taken.',
  no_mystery: 'The verdict has been given.',
  offline: common.offline,
  spectator: 'Take a seat to do that.',
  unknown_player: 'That player has left the room.',
  wrong_round: 'The room has moved on to another round.',
};
