import { board } from './board.ts';
import { common, preferences } from './common.ts';
import { game, guessing, judging, result, waits } from './game.ts';
import { company, create, home, settings, starting } from './home.ts';
import { names } from './names.ts';
import { offline } from './offline.ts';
import { challenge, daily, sharing } from './puzzles.ts';
import { chat, joining, projector, room } from './room.ts';
import { sentences } from './sentences.ts';

/** The words of the interface, but for those that load with their own pages. A translation is another object of this type. */
export const text = {
  common,
  preferences,
  sentences,
  names,
  offline,
  board,
  home,
  company,
  starting,
  create,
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
  daily,
  challenge,
  sharing,
};
