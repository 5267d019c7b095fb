import { randomInt } from 'node:crypto';
import {
  alphabetFor,
  clueOf,
  type Deck,
  type DodgeQuestion,
  deal,
  type Entry,
  type GuessQuestion,
  mayDodge,
  poolOf,
  type Round,
  type RoundRules,
  readPhrase,
  type Settings,
  unwrap,
} from '@hangman/engine';
import type { ChoicesQuery, Rating } from '@hangman/protocol';
import {
  bandIn,
  basisOf,
  choicesOf,
  choosePool,
  cleverAnswer,
  computerGuess,
  difficultyOf,
  review,
  reviewInCategory,
} from '@hangman/solver';
import { refusal } from '../platform/refusals.ts';
import { secureRandom } from '../platform/secrets.ts';
import { type ListRef, lexiconOf, listOf } from './list-cache.ts';

export interface ListRefs {
  list?: ListRef;
  dictionary?: ListRef;
}

/** Milliseconds for the search behind one move. */
const TIME_BUDGET = 250;

function timeBudget(): () => boolean {
  const end = performance.now() + TIME_BUDGET;
  return () => performance.now() > end;
}

/** What the worker threads do. Arguments and results are plain data. */
export const tasks = {
  deal({ list, dictionary }: ListRefs, asked: { settings: Settings; language: string; deck: Deck }) {
    if (!list) throw refusal('unknown_list.none');
    const { settings, language, deck } = asked;
    const { accents, length, difficulty, order } = settings;
    const wanted = { length, difficulty, dodging: mayDodge(settings) };
    const key = [list.key, language, accents, length, difficulty, wanted.dodging].join(' ');
    const alphabet = alphabetFor({ language, accents });
    const { entries, pools } = listOf(list);
    const pool =
      pools.get(key) ??
      unwrap(choosePool(entries, alphabet, wanted, dictionary && lexiconOf(dictionary, alphabet)));
    pools.set(key, pool);
    return deal(deck, pool, key, order);
  },

  choices(
    { list, dictionary }: ListRefs,
    { language, accents, length, judge }: ChoicesQuery & { language: string },
  ) {
    if (!list) throw refusal('unknown_list.none');
    const wanted = { length, dodging: mayDodge({ judge }) };
    const key = [language, accents, length, wanted.dodging].join(' ');
    const alphabet = alphabetFor({ language, accents });
    const { entries, choices } = listOf(list);
    const found =
      choices.get(key) ?? choicesOf(entries, alphabet, wanted, dictionary && lexiconOf(dictionary, alphabet));
    choices.set(key, found);
    return found;
  },

  /** So many different entries at random, each with the clue that a round would show. */
  sample({ list }: ListRefs, asked: Pick<RoundRules, 'language' | 'accents'> & { count: number }): Entry[] {
    if (!list) throw refusal('unknown_list.none');
    const alphabet = alphabetFor(asked);
    const pool = unwrap(poolOf(listOf(list).entries, alphabet, 'any'));
    const drawn = new Map<string, Entry>();
    while (drawn.size < asked.count && pool.length > 0) {
      for (const entry of pool.splice(randomInt(pool.length), 1)) {
        const phrase = unwrap(readPhrase(entry.phrase, alphabet));
        drawn.set(phrase, { phrase, clue: clueOf(entry, alphabet) });
      }
    }
    return [...drawn.values()];
  },

  dodge({ list }: ListRefs, { round, attempt, cunning }: DodgeQuestion) {
    const lexicon = lexiconOf(list, alphabetFor(round));
    return cleverAnswer(lexicon, round, attempt, { cunning, random: secureRandom, expired: timeBudget() });
  },

  /** `list` is the dictionary's everyday words. */
  guess({ list, dictionary }: ListRefs, question: GuessQuestion) {
    const lexicon = lexiconOf(dictionary, alphabetFor(question));
    const familiar = list && lexiconOf(list, alphabetFor(question));
    return computerGuess(lexicon, question.puzzle, question.level, secureRandom, {
      familiar,
      expired: timeBudget(),
    });
  },

  rate(
    { dictionary }: ListRefs,
    asked: Pick<RoundRules, 'language' | 'accents'> & { phrase: string },
  ): Rating {
    const lexicon = lexiconOf(dictionary, alphabetFor(asked));
    const expectedMisses = difficultyOf(lexicon, asked.phrase);
    return { expectedMisses, band: bandIn(lexicon, expectedMisses) };
  },

  /** Given both, it counts the dictionary's words and names only the list's. */
  review({ list, dictionary }: ListRefs, round: Round) {
    const lexicon = lexiconOf(dictionary ?? list, alphabetFor(round));
    const vetted = list ? lexiconOf(list, alphabetFor(round)) : lexicon;
    return { steps: review(lexicon, round, vetted), basis: basisOf(lexicon, round) };
  },

  reviewInCategory({ list }: ListRefs, round: Round) {
    return reviewInCategory(lexiconOf(list, alphabetFor(round)), round);
  },
};

export type Tasks = typeof tasks;
