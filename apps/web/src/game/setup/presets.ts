import { DEFAULT_MISSES, listIdOf, mayDodge, type Settings } from '@hangman/engine';
import type { Draft } from './draft.ts';
import { RUN_LIVES } from './setups.ts';
import { languageOfUsualList } from './usual-words.ts';

// Only `clever` asks anything of a list, and none of them changes it.
const RULES = {
  relaxed: { misses: 10, hints: true, lives: 0 },
  classic: { misses: DEFAULT_MISSES, hints: true, lives: RUN_LIVES },
  tough: { misses: 4, hints: false, lives: RUN_LIVES },
  clever: { misses: 10, hints: true, lives: RUN_LIVES },
} satisfies Record<string, Partial<Settings>>;

export type Preset = keyof typeof RULES;

/** What a form's presets reach: whether the `clever` judge is among them, and whether a game can have lives. */
interface Reach {
  clever: boolean;
  solo?: boolean;
}

function rulesOf(preset: Preset, { solo }: Reach): Partial<Settings> {
  const { lives, ...rules } = RULES[preset];
  return solo ? { ...rules, lives } : rules;
}

export function presetOf(value: Draft['value'], reach: Reach): Preset | undefined {
  const dodging = reach.clever && mayDodge(value);
  if (dodging && value.judge !== 'clever') return undefined;
  const offered: Preset[] = dodging ? ['clever'] : ['relaxed', 'classic', 'tough'];
  return offered.find((preset) =>
    Object.entries(rulesOf(preset, reach)).every(
      ([key, setting]) => value[key as keyof Settings] === setting,
    ),
  );
}

export function presetChange(value: Draft['value'], preset: Preset, reach: Reach): Partial<Settings> {
  const rules = rulesOf(preset, reach);
  const dodges = preset === 'clever';
  if (!reach.clever || dodges === mayDodge(value)) return dodges ? { ...rules, judge: 'clever' } : rules;
  const judge = dodges ? 'clever' : 'file';
  // The other judge's usual list may be in another language.
  const strays = value.list === null && languageOfUsualList(judge) !== languageOfUsualList(value.judge);
  const kept = strays && { list: listIdOf({ judge: value.judge, list: null }) };
  return { ...rules, ...kept, judge, length: 'any', difficulty: 'any' };
}
