import {
  type Accents,
  type Alphabet,
  alphabetOf,
  type Entry,
  type Order,
  type Settings,
  unwrap,
} from '@hangman/engine';
import { type Cunning, choosePool, createLexicon, type Lexicon } from '@hangman/solver';
import type { Lists, PlayList } from './lists.ts';

export interface Choices {
  judge: 'file' | 'clever' | 'mystery';
  list: string;
  /** Without it, the phrase file is dealt in sequence and any other list at random. */
  order?: Order;
  length: number | 'any';
  misses: number;
  language?: string;
  accents: Accents;
  cunning: Cunning;
  difficulty: Settings['difficulty'];
}

/** What a set of choices comes to. */
export interface Setup {
  choices: Choices;
  list: PlayList;
  alphabet: Alphabet;
  pool: Entry[];
  /** The words that the judge dodges among, and that a review counts. */
  lexicon: Lexicon;
  /** The part of the lexicon that a review may name. */
  vetted: Lexicon;
  /** An honest judge deals from a bundled category, whose entries a review counts. */
  inCategory: boolean;
}

function lexiconOf(list: PlayList | undefined, alphabet: Alphabet): Lexicon {
  return createLexicon(list?.entries.map(({ phrase }) => phrase) ?? [], alphabet);
}

/** Throws a Refusal when the choices leave nothing to deal. */
export async function setUp(choices: Choices, lists: Lists): Promise<Setup> {
  const list = await lists.find(choices.list);
  const alphabet = alphabetOf(choices.language ?? list.language, choices.accents);
  const dictionary = lists.library.findDictionary(alphabet.language.code);
  const words = dictionary?.read();
  const known = lexiconOf(words ?? list, alphabet);
  const dodging = choices.judge !== 'file';
  const pool = unwrap(choosePool(list.entries, alphabet, { ...choices, dodging }, known));
  const inCategory =
    !dodging && lists.library.catalogue().some(({ id, group }) => id === list.id && group === 'category');
  const lexicon = inCategory || (dodging && list !== words) ? lexiconOf(list, alphabet) : known;
  const vettedId = lexicon === known && dictionary?.vettedList;
  const vetted = vettedId ? lexiconOf(lists.library.list(vettedId), alphabet) : lexicon;
  return { choices, list, alphabet, pool, lexicon, vetted, inCategory };
}

/** The room that a setup asks for. */
export function settingsOf({ choices, list, alphabet }: Setup): Partial<Settings> {
  const { judge, length, misses, accents, cunning, difficulty } = choices;
  const order = choices.order ?? (judge === 'file' && list.id === 'phrases' ? 'sequential' : 'random');
  const language = alphabet.language.code;
  return {
    judge,
    list: list.id,
    order,
    length,
    misses,
    language,
    accents,
    cunning,
    difficulty,
    filter: false,
  };
}
