import '../../lib/polyfills.ts';
import {
  type Alphabet,
  accept,
  alphabetFor,
  type Deck,
  type DodgeQuestion,
  deal,
  type Entry,
  type FinishedRoundView,
  mayDodge,
  type Result,
  type Settings,
} from '@hangman/engine';
import type { ChoicesQuery, Review } from '@hangman/protocol';
import {
  bandIn,
  basisOf,
  choicesOf,
  choosePool,
  cleverAnswer,
  createLexicon,
  difficultyOf,
  type Lexicon,
  review,
  reviewInCategory,
} from '@hangman/solver';
import { entriesIn } from '@hangman/words/text';
import { expose } from 'comlink';

/** Milliseconds for the search behind one move. */
const TIME_BUDGET = 250;

/** The addresses of list files. */
interface Files {
  list?: string;
  dictionary?: string;
  /** The part of the dictionary that is fit to show, where that is not all of it. */
  vetted?: string;
}

/** Works each thing out once. A failure is not remembered. */
function memory<T>() {
  const known = new Map<string, T>();
  return async (key: string, make: () => Promise<T>): Promise<T> => {
    const value = known.get(key) ?? (await make());
    known.set(key, value);
    return value;
  };
}

const lists = memory<Entry[]>();
const lexicons = memory<Lexicon>();
const pools = memory<Result<Entry[]>>();

async function entriesOf(file: string | undefined): Promise<Entry[]> {
  if (!file) return [];
  return lists(file, async () => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file} was answered with ${response.status}.`);
    return entriesIn(await response.text());
  });
}

const lexiconOf = (file: string | undefined, alphabet: Alphabet) =>
  lexicons(`${file} ${alphabet.language.code} ${alphabet.keys}`, async () => {
    const phrases = (await entriesOf(file)).map(({ phrase }) => phrase);
    return createLexicon(phrases, alphabet);
  });

/** The device keeps one language's dictionary. In another, the vetted words, which it always has, must do. */
const dictionaryOf = ({ dictionary, vetted }: Files, alphabet: Alphabet) =>
  dictionary
    ? lexiconOf(dictionary, alphabet).catch((error) =>
        vetted ? lexiconOf(vetted, alphabet) : Promise.reject(error),
      )
    : undefined;

/** The slow half of a device's world, kept off the page's thread. */
const tasks = {
  async deal(files: Files, settings: Settings & { language: string }, deck: Deck) {
    const { list } = files;
    const { language, accents, length, difficulty, order } = settings;
    const wanted = { length, difficulty, dodging: mayDodge(settings) };
    const key = [list, language, accents, length, difficulty, wanted.dodging].join(' ');
    const alphabet = alphabetFor(settings);
    const pool = await pools(key, async () => {
      const rater = difficulty === 'any' ? undefined : await dictionaryOf(files, alphabet);
      return choosePool(await entriesOf(list), alphabet, wanted, rater);
    });
    return pool.ok ? accept(deal(deck, pool.value, key, order)) : pool;
  },

  async choices(files: Files, asked: ChoicesQuery & { language: string }) {
    const alphabet = alphabetFor(asked);
    const rater = await dictionaryOf(files, alphabet);
    return choicesOf(await entriesOf(files.list), alphabet, { ...asked, dodging: mayDodge(asked) }, rater);
  },

  async dodge({ list }: Files, { round, attempt, cunning }: DodgeQuestion) {
    const lexicon = await lexiconOf(list, alphabetFor(round));
    const end = performance.now() + TIME_BUDGET;
    const expired = () => performance.now() > end;
    return cleverAnswer(lexicon, round, attempt, { cunning, random: Math.random, expired });
  },

  /** `category` is the list's name, where an honest judge dealt from a bundled category. */
  async review(files: Files, round: FinishedRoundView, category?: string): Promise<Review> {
    const alphabet = alphabetFor(round);
    const dictionary = await dictionaryOf(files, alphabet);
    const lexicon = (!files.list && dictionary) || (await lexiconOf(files.list, alphabet));
    const vetted = !files.list && files.vetted ? await lexiconOf(files.vetted, alphabet) : lexicon;
    const played = { ...round, misses: round.missLimit };
    const steps = category ? reviewInCategory(lexicon, played) : review(lexicon, played, vetted);
    const found = { round, steps, basis: basisOf(lexicon, played), category };
    if (!dictionary) return found;
    const expectedMisses = difficultyOf(dictionary, round.phrase);
    return { ...found, rating: { expectedMisses, band: bandIn(dictionary, expectedMisses) } };
  },
};

export type Tasks = typeof tasks;

expose(tasks);
