import { DEFAULT_MISSES, mayDodge, type Settings } from '@hangman/engine';
import type { Draft } from './draft.ts';
import { WHOLE_LIST } from './setups.ts';
import { usualWords } from './usual-words.ts';

// None of these asks anything of a list, so each can be played on any.
const RULES = {
  relaxed: { misses: 10, hints: true },
  classic: { misses: DEFAULT_MISSES, hints: true },
  tough: { misses: 4, hints: false },
} satisfies Record<string, Partial<Settings>>;

/** The clever judge plays on its usual words, where it has room to dodge. */
const cleverPreset = () =>
  ({ judge: 'clever', list: usualWords('clever').list, misses: 10, hints: true }) satisfies Partial<Settings>;

export type Preset = keyof typeof RULES | 'clever';

/** `clever` says whether that judge is among the presets. */
export function presetOf(value: Draft['value'], clever: boolean): Preset | undefined {
  const dodging = clever && mayDodge(value);
  return Object.entries(dodging ? { clever: cleverPreset() } : RULES).find(([, preset]) =>
    Object.entries(preset).every(([key, setting]) => value[key as keyof Settings] === setting),
  )?.[0] as Preset | undefined;
}

export function presetChange(value: Draft['value'], preset: Preset, clever: boolean): Partial<Settings> {
  if (preset === 'clever') return { ...WHOLE_LIST, ...cleverPreset() };
  return clever && mayDodge(value) ? { ...RULES[preset], ...WHOLE_LIST, judge: 'file' } : RULES[preset];
}
