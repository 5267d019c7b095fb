import {
  type Alphabet,
  accept,
  alphabetOf,
  boardOf,
  type Entry,
  LANGUAGES,
  lettersOf,
  poolOf,
  type Result,
  rejection,
  seededRandom,
} from '@hangman/engine';
import { addTo, sample } from './collections.ts';
import { type Band, bandIn, difficultiesOf, findWord } from './difficulty/difficulty.ts';
import { createLexicon, type Lexicon } from './lexicon.ts';

const FEWEST_TO_DODGE = 3;
const AMPLE_TO_DODGE = 20;
// A long list is rated in part. Phrases and unknown words are rated one by one, which takes longer.
const MOST_WORDS_RATED = 4000;
const MOST_OTHERS_RATED = 120;
const MOST_TRIED_IN_EACH_ALPHABET = 200;

/** The entries whose shape has enough company for a judge to dodge in. */
function withCompany(pool: Entry[], alphabet: Alphabet): Result<Entry[]> {
  const shapes = pool.map(({ phrase }) => boardOf(phrase, alphabet));
  const groups = new Map<string, string[]>();
  for (const [index, { phrase }] of pool.entries()) addTo(groups, shapes[index], phrase.toLowerCase());
  const company = new Map([...groups].map(([shape, phrases]) => [shape, new Set(phrases).size]));
  const most = [...company.values()].reduce((a, b) => Math.max(a, b));
  // A list of one shape was made for this game, however short it is.
  const fewest = company.size === 1 ? 2 : FEWEST_TO_DODGE;
  if (most < fewest) {
    return rejection('too_few_alike', FEWEST_TO_DODGE, most);
  }
  const enough = Math.max(fewest, Math.min(AMPLE_TO_DODGE, most / 4));
  return accept(pool.filter((_, index) => (company.get(shapes[index] ?? '') ?? 0) >= enough));
}

const lexiconFrom = (list: readonly Entry[], alphabet: Alphabet) =>
  createLexicon(
    list.map(({ phrase }) => phrase),
    alphabet,
  );

function rate(pool: Entry[], lexicon: Lexicon): { rated: Entry[]; bands: Band[] } {
  let others = 0;
  const rated = sample(pool, MOST_WORDS_RATED, seededRandom('pool')).filter(
    ({ phrase }) => findWord(lexicon, phrase) || others++ < MOST_OTHERS_RATED,
  );
  const phrases = rated.map(({ phrase }) => phrase);
  return { rated, bands: difficultiesOf(lexicon, phrases).map((misses) => bandIn(lexicon, misses)) };
}

function inBand(pool: Entry[], band: Band, lexicon: Lexicon): Result<Entry[]> {
  const { rated, bands } = rate(pool, lexicon);
  const chosen = new Set(rated.filter((_, index) => bands[index] === band));
  if (chosen.size > 0) return accept(pool.filter((entry) => chosen.has(entry)));
  return rejection('no_such_difficulty', band);
}

/**
 * The entries to deal from, in the list's order; the same arguments give the same pool. Difficulty is rated
 * against `dictionary`, or without one against the list itself.
 */
export function choosePool(
  list: readonly Entry[],
  alphabet: Alphabet,
  wanted: { length: number | 'any'; dodging: boolean; difficulty: 'any' | Band },
  dictionary?: Lexicon,
): Result<Entry[]> {
  const playable = poolOf(list, alphabet, wanted.length);
  const pool = playable.ok && wanted.dodging ? withCompany(playable.value, alphabet) : playable;
  if (!pool.ok || wanted.difficulty === 'any') return pool;
  return inBand(pool.value, wanted.difficulty, dictionary ?? lexiconFrom(list, alphabet));
}

/** What can be asked of a list: `choosePool` finds entries for each of these. */
export interface ListChoices {
  /** The codes of the alphabets. */
  languages: string[];
  /** Whether a judge can dodge in it. */
  dodges: boolean;
  /** For the judge that was asked about. */
  lengths: number[];
  /** At the length that was asked about. A judge that dodges has none. */
  difficulties: Band[];
}

export function choicesOf(
  list: readonly Entry[],
  alphabet: Alphabet,
  { length, dodging }: { length: number | 'any'; dodging: boolean },
  dictionary?: Lexicon,
): ListChoices {
  const tried = sample([...list], MOST_TRIED_IN_EACH_ALPHABET, seededRandom('alphabets'));
  const languages = LANGUAGES.map(({ code }) => code).filter(
    (code) => poolOf(tried, alphabetOf(code), 'any').ok,
  );
  const playable = poolOf(list, alphabet, 'any');
  if (!playable.ok) return { languages, dodges: false, lengths: [], difficulties: [] };
  const byLength = new Map<number, Entry[]>();
  for (const entry of playable.value) addTo(byLength, lettersOf(entry.phrase, alphabet).length, entry);
  const lengths = [...byLength].flatMap(([letters, pool]) =>
    !dodging || withCompany(pool, alphabet).ok ? [letters] : [],
  );
  const pool = length === 'any' ? playable.value : byLength.get(length);
  const bands = pool && !dodging ? rate(pool, dictionary ?? lexiconFrom(list, alphabet)).bands : [];
  return {
    languages: [...new Set([...languages, alphabet.language.code])],
    dodges: withCompany(playable.value, alphabet).ok,
    lengths: lengths.sort((a, b) => a - b),
    difficulties: [...new Set(bands)],
  };
}
