import { text as first } from './first.ts';
import { game, guessing, judging, result, waits } from './game.ts';
import { names } from './names.ts';
import { offline } from './offline.ts';
import { challenge, daily, sharing } from './puzzles.ts';
import { refusals } from './refusals.ts';
import { chat, joining, projector, room } from './room.ts';
import { company, create, settings } from './settings.ts';

/** The words of the interface, but for those that load with their own pages. */
export const text = {
  ...first,
  refusals,
  names,
  offline,
  company,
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
