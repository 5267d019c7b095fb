import { DEFAULT_MISSES } from '../common/limits.ts';
import type { Accents } from '../letters/alphabet.ts';
import type { Order } from '../lists/deck.ts';
import { type JudgeName, judgingOf } from '../round/judging.ts';

export interface Settings {
  judge: JudgeName;
  /** Null is the phrase file or, for a judge that may dodge, the dictionary. */
  list: string | null;
  order: Order;
  length: number | 'any';
  misses: number;
  /** Null is the list's language. */
  language: string | null;
  accents: Accents;
  /** Whether a human judge's role passes on after each round. */
  swap: boolean;
  /** The number of suspects' seats. */
  suspects: number;
  voting: boolean;
  /** Each suspect has a private board. It goes before `voting`. */
  race: boolean;
  /** Whether the first to solve a race get more points. */
  speed: boolean;
  /** The number of teams in a race; 0 is none. */
  teams: number;
  /** Seconds for a turn, a vote or a race; 0 is no clock. */
  clock: number;
  /** Rounds in a match; 0 plays on without end. */
  rounds: number;
  /** The words that a solo player may lose in one run; 0 is no run. */
  lives: number;
  hints: boolean;
  /** `rising` deals harder words as a run or match goes on, unless they are dealt in order. */
  difficulty: 'any' | 'easy' | 'hard' | 'brutal' | 'rising';
  cunning: 'lookahead' | 'greedy';
  picture: 'gallows' | 'snowman' | 'balloons';
  /** What a screen shows of a thing from a picture list. The word is in each viewer's own language. */
  pictureClue: 'picture' | 'word' | 'both';
  /** Chat and reactions. */
  chat: boolean;
  /** The family filter. */
  filter: boolean;
  /** In a class the host's role never passes on. */
  classroom: boolean;
  /** One seat sets the phrase and then guesses it, for people who share a screen. */
  oneScreen: boolean;
  /** Whether the first round waits for the host to start it. */
  lobby: boolean;
  /** Guests are given a name, in place of typing one. */
  dealtNames: boolean;
  /** Who may watch without a seat. The host's projector always may. */
  watchers: 'anyone' | 'untilLocked' | 'nobody';
}

export const DEFAULT_SETTINGS: Settings = {
  judge: 'human',
  list: null,
  order: 'random',
  length: 'any',
  misses: DEFAULT_MISSES,
  language: null,
  accents: 'fold',
  swap: true,
  suspects: 1,
  voting: false,
  race: false,
  speed: true,
  teams: 0,
  clock: 0,
  rounds: 0,
  lives: 0,
  hints: true,
  difficulty: 'any',
  cunning: 'lookahead',
  picture: 'gallows',
  pictureClue: 'both',
  chat: true,
  filter: true,
  classroom: false,
  oneScreen: false,
  lobby: false,
  dealtNames: false,
  watchers: 'anyone',
};

/** What `classroom: true` implies for a new room, unless its settings say otherwise. */
export const CLASS_SETTINGS: Partial<Settings> = {
  classroom: true,
  suspects: 40,
  swap: false,
  chat: false,
  picture: 'snowman',
};

/** The settings of a new room, from those that were asked for. */
export const settingsFrom = (asked: Partial<Settings> = {}): Settings => ({
  ...DEFAULT_SETTINGS,
  ...(asked.classroom && CLASS_SETTINGS),
  ...asked,
});

/** Settings that do not touch the rules of a round, so the host may change them during one. */
export const ANYTIME_SETTINGS: readonly (keyof Settings)[] = [
  'picture',
  'pictureClue',
  'chat',
  'filter',
  'dealtNames',
  'watchers',
];

export const mayDodge = (settings: Pick<Settings, 'judge'>) => judgingOf(settings).mayDodge;

export function listIdOf(settings: Pick<Settings, 'judge' | 'list'>): string {
  return settings.list ?? judgingOf(settings).usualList;
}
