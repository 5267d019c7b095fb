import { CORE_LANGUAGES } from './core.ts';
import { DERIVED_LANGUAGES, SCRIPTS } from './derived.ts';
import { FORMAT_1_SCRIPTS, FORMAT_1_SUFFIX } from './format-1-scripts.ts';
import type { Language } from './language.ts';

export const LANGUAGES: readonly Language[] = [...CORE_LANGUAGES, ...DERIVED_LANGUAGES];

const ALIASES: Record<string, string> = { no: 'nb', nn: 'nb', iw: 'he', tl: 'fil' };

const BY_CODE = new Map(
  [...LANGUAGES, ...SCRIPTS].map((language) => [language.code.toLowerCase(), language]),
);

/** Finds a language or a script by its code, in any case and with any region: `pt-BR`, `de_DE`. */
export function findLanguage(code: string): Language | undefined {
  const [primary = '', second] = code.toLowerCase().split(/[-_]/);
  return BY_CODE.get(`${primary}-${second}`) ?? BY_CODE.get(ALIASES[primary] ?? primary);
}

/** The code under which a round of format 1 keeps the keyboard that it began on. */
export function format1Code(code: string): string {
  return findFormat1Script(code + FORMAT_1_SUFFIX)?.code ?? code;
}

export function findFormat1Script(code: string): Language | undefined {
  return FORMAT_1_SCRIPTS.find((script) => script.code === code);
}
