import {
  CLASS_SETTINGS,
  type ComputerLevel,
  DEFAULT_SETTINGS,
  LIMITS,
  type Role,
  type Settings,
} from '@hangman/engine';
import { chosenPicture } from '../../lib/preferences.ts';
import { forgetAllOf, stored } from '../../lib/storage.ts';
import { hasUsualWords, usualWords } from './usual-words.ts';

/** What a new room is made from. With `computer`, that is the suspect of a creator who judges. */
export type Setup = Settings & { role: Role; computer?: ComputerLevel };

/** Deals from all of a list. What was set for another list may leave nothing to deal from this one. */
export const WHOLE_LIST = { length: 'any', language: null, difficulty: 'any' } as const;

const RACE = { ...DEFAULT_SETTINGS, race: true, judge: 'file' } as const;

const FIRST = {
  solo: { ...DEFAULT_SETTINGS, role: 'suspect', judge: 'file' },
  duel: { ...DEFAULT_SETTINGS, role: 'judge' },
  // A race is a match, so that it ends on a podium.
  group: { ...RACE, role: 'suspect', suspects: 12, rounds: 5 },
  class: {
    ...RACE,
    ...CLASS_SETTINGS,
    role: 'spectator',
    suspects: LIMITS.racers,
    rounds: 10,
    watchers: 'untilLocked',
  },
  computer: { ...DEFAULT_SETTINGS, role: 'judge', computer: 'medium' },
  screen: { ...DEFAULT_SETTINGS, role: 'judge', oneScreen: true, chat: false },
} satisfies Record<string, Setup>;

export type Mode = keyof typeof FIRST;

export const firstSetupOf = (mode: Mode): Setup => ({ ...FIRST[mode], ...usualWords(FIRST[mode].judge) });

type Check = (value: unknown) => boolean;

const among =
  <Key extends keyof Setup>(...values: Setup[Key][]) =>
  (value: unknown) =>
    values.includes(value as Setup[Key]);
const whole = (least: number, most: number) => (value: unknown) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** For the settings that are more than a switch. */
const CHECKS: Partial<Record<string, Check>> = {
  role: among<'role'>('judge', 'suspect', 'spectator'),
  computer: among<'computer'>('easy', 'medium', 'hard'),
  judge: among<'judge'>('human', 'file', 'clever', 'mystery'),
  cunning: among<'cunning'>('greedy', 'lookahead'),
  order: among<'order'>('random', 'sequential'),
  difficulty: among<'difficulty'>('any', 'easy', 'hard', 'brutal'),
  picture: among<'picture'>('gallows', 'snowman', 'balloons'),
  watchers: among<'watchers'>('anyone', 'untilLocked', 'nobody'),
  accents: among<'accents'>('fold', 'strict'),
  pictureClue: among<'pictureClue'>('picture', 'word', 'both'),
  list: (value) => value === null || typeof value === 'string',
  // Whether it has an alphabet is for the server to say, which keeps their table off the home page.
  language: (value) => value === null || typeof value === 'string',
  length: (value) => value === 'any' || whole(1, LIMITS.phrase)(value),
  misses: whole(1, LIMITS.misses),
  suspects: whole(1, LIMITS.racers),
  teams: whole(0, LIMITS.teams),
  clock: whole(0, Infinity),
  rounds: whole(0, Infinity),
} satisfies Partial<Record<keyof Setup, Check>>;

/** Saved settings over the usual ones, but for any that is damaged or that only another release has. */
export function savedOver<T extends Settings>(usual: T, saved: Partial<T>): T {
  const sound = Object.entries(saved).filter(
    ([key, value]) => key in usual && (CHECKS[key]?.(value) ?? typeof value === 'boolean'),
  );
  return { ...usual, ...Object.fromEntries(sound) };
}

/** Each way to play remembers its own settings. All but a class have the device's picture. */
export function setupOf(mode: Mode): Setup {
  const saved = stored(`setup-${mode}`).get();
  const setup = savedOver<Setup>(FIRST[mode], saved);
  const chosen = saved.ownWords || setup.list || setup.language;
  return {
    ...setup,
    ...(!chosen && usualWords(setup.judge)),
    picture: (mode !== 'class' && chosenPicture()) || setup.picture,
  };
}

export const keepSetup = (mode: Mode, setup: Setup) =>
  stored(`setup-${mode}`).set(
    hasUsualWords(setup) ? { ...setup, list: null, language: null } : { ...setup, ownWords: true },
  );

/** Puts whatever dealt from this list back on its usual one. */
export const stopDealingFrom = (list: string) => forgetAllOf([`list ${list}`]);
