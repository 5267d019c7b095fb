import {
  CLASS_SETTINGS,
  type ComputerLevel,
  DEFAULT_SETTINGS,
  isAmong,
  LIMITS,
  type Role,
  SETTING_VALUES,
  type Settings,
  type Values,
} from '@hangman/engine';
import { chosenPicture } from '../../lib/preferences.ts';
import { forgetAllOf, stored } from '../../lib/storage.ts';
import { hasUsualWords, usualWords } from './usual-words.ts';

/** What a new room is made from. With `computer`, that is the suspect of a creator who judges. */
export type Setup = Settings & { role: Role; computer?: ComputerLevel };

/** Deals from all of a list. What was set for another list may leave nothing to deal from this one. */
export const WHOLE_LIST = { length: 'any', language: null, difficulty: 'any' } as const;

export const RUN_LIVES = 3;

/** The words of a run rise, unless a difficulty or an order was chosen for them. No other game's do. */
export function withRunDifficulty<T extends Pick<Settings, 'lives' | 'order' | 'difficulty'>>(value: T): T {
  if (hasBand(value)) return value;
  return { ...value, difficulty: value.lives > 0 && value.order === 'random' ? 'rising' : 'any' };
}

export const hasBand = ({ difficulty }: Pick<Settings, 'difficulty'>) =>
  difficulty !== 'any' && difficulty !== 'rising';

const RACE = { ...DEFAULT_SETTINGS, race: true, judge: 'file' } as const;

const FIRST = {
  solo: { ...DEFAULT_SETTINGS, role: 'suspect', judge: 'file', lives: RUN_LIVES },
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

export type SetupKind = keyof typeof FIRST;

export const firstSetupOf = (kind: SetupKind): Setup => ({
  ...FIRST[kind],
  ...usualWords(FIRST[kind].judge),
});

// Whether a language has an alphabet is for the server to say, which keeps their table off the home page.
const VALUES: Record<keyof Setup, Values> = {
  ...SETTING_VALUES,
  role: { among: ['judge', 'suspect', 'spectator'] },
  computer: { among: ['easy', 'medium', 'hard'] },
};

/** Saved settings over the usual ones, but for any that is damaged or that only another release has. */
export function savedOver<T extends Settings>(usual: T, saved: Partial<T>): T {
  const sound = Object.entries(saved).filter(
    ([key, value]) => key in usual && isAmong(VALUES[key as keyof Setup], value),
  );
  return { ...usual, ...Object.fromEntries(sound) };
}

/** Each way to play remembers its own settings. All but a class have the device's picture. */
export function setupOf(kind: SetupKind): Setup {
  const saved = stored(`setup-${kind}`).get();
  const setup = savedOver<Setup>(FIRST[kind], saved);
  const chosen = saved.ownWords || setup.list || setup.language;
  return {
    ...setup,
    ...(!chosen && usualWords(setup.judge)),
    picture: (kind !== 'class' && chosenPicture()) || setup.picture,
  };
}

export const keepSetup = (kind: SetupKind, setup: Setup) =>
  stored(`setup-${kind}`).set(
    hasUsualWords(setup) ? { ...setup, list: null, language: null } : { ...setup, ownWords: true },
  );

/** Puts whatever dealt from this list back on its usual one. */
export const stopDealingFrom = (list: string) => forgetAllOf([`list ${list}`]);
