import { board } from './board.ts';
import { common, preferences } from './common.ts';
import { game, guessing, judging, result, waits } from './game.ts';
import { create, home, settings } from './home.ts';
import { editing, lists, source } from './lists.ts';
import { names } from './names.ts';
import { offline } from './offline.ts';
import { challenge, daily, sharing } from './puzzles.ts';
import { review } from './review.ts';
import { chat, joining, projector, room } from './room.ts';
import { sentences } from './sentences.ts';
import { stats, story } from './stats.ts';

/** Every word of the interface. A translation is another object of this type. */
export const text = {
  common,
  preferences,
  sentences,
  names,
  offline,
  board,
  home,
  create,
  lists,
  source,
  editing,
  stats,
  story,
  settings,
  joining,
  room,
  game,
  waits,
  guessing,
  judging,
  result,
  chat,
  projector,
  review,
  daily,
  challenge,
  sharing,
};
