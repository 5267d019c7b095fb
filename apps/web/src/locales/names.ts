import { findLanguage, type Look, languageNamed } from '@hangman/engine';
import { ph, select, t } from '@lingui/core/macro';
import { LOCALE } from './language.ts';

const languages = new Intl.DisplayNames(LOCALE, { type: 'language', fallback: 'none' });
const scripts = new Intl.DisplayNames(LOCALE, { type: 'script' });

/** `Latn` and `Latin` for `und-Latn`. A translation can inflect the name by its tag. */
function scriptOf(code: string) {
  const tag = /^und-([a-z]{4})\b/i.exec(code)?.[1];
  return tag && { tag, script: scripts.of(tag === 'Hrkt' ? 'Hira' : tag) ?? tag };
}

/** `German` for `de` or `de-AT`, or `Latin script` for `und-Latn`. A name that the browser lacks is in English. */
export function languageName(given: string): string {
  const code = findLanguage(given)?.code ?? given;
  const found = scriptOf(code);
  if (!found)
    return (/^[a-z]{2,3}(-[A-Z][a-z]{3})?$/.test(code) && languages.of(code)) || languageNamed(code);
  const { tag, script } = found;
  return t({
    message: select(tag, { other: `${script} script` }),
    comment: 'Stands where a language’s name does: in a menu, and after “in”',
  });
}

/** For "the … alphabet", where a script is plain `Latin`. */
export function alphabetName(code: string): string {
  const found = scriptOf(code);
  if (!found) return languageName(code);
  const { tag, script } = found;
  return t({
    message: select(tag, { other: `${script}` }),
    comment: 'A script, as it fills “the {language} alphabet”',
  });
}

/** For a menu or a button. Many languages write a language's name in lower case within a sentence. */
export const languageLabel = (code: string) =>
  languageName(code).replace(/^./u, (first) => first.toLocaleUpperCase(LOCALE));

const animals: Record<Look['emblem'], string> = {
  fox: t`Fox`,
  owl: t`Owl`,
  frog: t`Frog`,
  panda: t`Panda`,
  tiger: t`Tiger`,
  otter: t`Otter`,
  bee: t`Bee`,
  koala: t`Koala`,
  lion: t`Lion`,
  penguin: t`Penguin`,
  turtle: t`Turtle`,
  rabbit: t`Rabbit`,
  octopus: t`Octopus`,
  bear: t`Bear`,
  dolphin: t`Dolphin`,
  cat: t`Cat`,
  parrot: t`Parrot`,
  zebra: t`Zebra`,
  hedgehog: t`Hedgehog`,
  dragon: t`Dragon`,
  butterfly: t`Butterfly`,
  wolf: t`Wolf`,
  eagle: t`Eagle`,
};

/** `emblem` is the animal's key, so that a translation can make the colour agree with it. */
const coloured: Record<Look['colour'], (animal: string, emblem: string) => string> = {
  red: (animal, emblem) => select(emblem, { other: `Red ${animal}` }),
  blue: (animal, emblem) => select(emblem, { other: `Blue ${animal}` }),
  green: (animal, emblem) => select(emblem, { other: `Green ${animal}` }),
  orange: (animal, emblem) => select(emblem, { other: `Orange ${animal}` }),
  purple: (animal, emblem) => select(emblem, { other: `Purple ${animal}` }),
  teal: (animal, emblem) => select(emblem, { other: `Teal ${animal}` }),
  pink: (animal, emblem) => select(emblem, { other: `Pink ${animal}` }),
  gold: (animal, emblem) => select(emblem, { other: `Gold ${animal}` }),
  navy: (animal, emblem) => select(emblem, { other: `Navy ${animal}` }),
  lime: (animal, emblem) => select(emblem, { other: `Lime ${animal}` }),
};

const everyday = (code: string) => t`Everyday words (${ph({ language: languageName(code) })})`;

/** The names that the server gives. Names that people typed stay as they are. */
export const names = {
  computer: t`Computer`,
  dealt: ({ colour, emblem }: Look) => coloured[colour](animals[emblem], emblem),
  /** By id. */
  lists: {
    phrases: t`Words and phrases`,
    'english-easy': t`Everyday words`,
    'english-medium': t`Less common words`,
    'english-hard': t`Rare words`,
    dictionary: t`Whole dictionary`,
    'everyday-es': everyday('es'),
    'everyday-de': everyday('de'),
    'everyday-fr': everyday('fr'),
    'everyday-it': everyday('it'),
    'everyday-pt': everyday('pt'),
    'everyday-nl': everyday('nl'),
    'everyday-pl': everyday('pl'),
    animals: t`Animals`,
    athletes: t`Athletes`,
    books: t`Books`,
    characters: t`Fictional characters`,
    cities: t`Cities`,
    countries: t`Countries`,
    films: t`Films`,
    food: t`Food`,
    french: t`French`,
    german: t`German`,
    jobs: t`Jobs`,
    music: t`Music`,
    nature: t`Plants and nature`,
    norwegian: t`Norwegian`,
    sayings: t`Sayings`,
    science: t`Science and space`,
    spanish: t`Spanish`,
    sports: t`Sports and games`,
    'us-presidents': t`US presidents`,
  },
};
