import { LIMITS } from '../common/limits.ts';
import { JUDGE_NAMES } from '../round/judging.ts';
import type { Settings } from '../stored/settings.ts';

/** What a setting may be: one of `among`, a whole number in `range`, or text of up to `text` characters. */
export interface Values<Value = unknown> {
  among?: readonly Value[];
  range?: readonly [least: number, most: number];
  text?: number;
}

const SWITCH = { among: [false, true] };

/** The protocol's schema, the page's form and its check of saved settings all follow from this. */
export const SETTING_VALUES: { [Key in keyof Settings]: Values<Settings[Key]> } = {
  judge: { among: JUDGE_NAMES },
  list: { text: 200, among: [null] },
  order: { among: ['random', 'sequential'] },
  length: { range: [1, LIMITS.phrase], among: ['any'] },
  misses: { range: [1, LIMITS.misses] },
  language: { text: 20, among: [null] },
  accents: { among: ['fold', 'strict'] },
  swap: SWITCH,
  suspects: { range: [1, LIMITS.racers] },
  voting: SWITCH,
  race: SWITCH,
  speed: SWITCH,
  teams: { range: [2, LIMITS.teams], among: [0] },
  clock: { range: [0, 600] },
  rounds: { range: [0, 100] },
  lives: { range: [0, 9] },
  hints: SWITCH,
  difficulty: { among: ['any', 'easy', 'hard', 'brutal', 'rising'] },
  cunning: { among: ['lookahead', 'greedy'] },
  picture: { among: ['gallows', 'snowman', 'balloons'] },
  pictureClue: { among: ['picture', 'word', 'both'] },
  chat: SWITCH,
  filter: SWITCH,
  classroom: SWITCH,
  oneScreen: SWITCH,
  lobby: SWITCH,
  dealtNames: SWITCH,
  watchers: { among: ['anyone', 'untilLocked', 'nobody'] },
};

/** What asks for each way of guessing. */
export const GUESSING_SETTINGS = {
  turns: { race: false, voting: false },
  vote: { race: false, voting: true },
  race: { race: true, voting: false },
};

export function isAmong({ among, range, text }: Values, value: unknown): boolean {
  if (among?.includes(value)) return true;
  if (typeof value === 'string') return value.length >= 1 && value.length <= (text ?? 0);
  return Number.isInteger(value) && !!range && Number(value) >= range[0] && Number(value) <= range[1];
}

/** Every value of a setting that is not text, in the order for a menu. */
export function valuesOf<Key extends keyof Settings>(key: Key): Settings[Key][] {
  const { among = [], range: [least, most] = [1, 0] } = SETTING_VALUES[key];
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return [...among, ...(numbers as Settings[Key][])];
}
