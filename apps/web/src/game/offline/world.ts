/// <reference path="./bundled-lists.d.ts" />
import lists, { dictionaries } from 'virtual:bundled-lists';
import {
  dealtListOf,
  everydayListOf,
  findLanguage,
  listIdOf,
  Refusal,
  type RoundRecord,
  type Settings,
  unwrap,
  type World,
} from '@hangman/engine';
import type { ChoicesQuery, Review } from '@hangman/protocol';
import type { Answer, Question, TaskName } from '@hangman/solver';
import { type Remote, wrap } from 'comlink';
import { text } from '../../locales/index.ts';
import type { Ask, Files } from './solver-worker.ts';

let solver: { ask: Remote<Ask>; failure: Promise<never> } | undefined;

function startSolver() {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      solver = undefined;
      reject(new Error('The solver did not start.'));
    };
  });
  return { ask: wrap<Ask>(worker), failure };
}

async function ask<Name extends TaskName>(name: Name, files: Files, question: Question<Name>) {
  solver ??= startSolver();
  const answer = await Promise.race([solver.ask(name, files, question), solver.failure]).catch((error) => {
    console.error(error);
    throw new Refusal('no_list', text.offline.notKept);
  });
  return unwrap<unknown>(answer) as Answer<Name>;
}

const listNamed = (id?: string) => lists.find((list) => list.id === id);

/** A language's dictionary and, if that is not fit to show, the list whose words are. */
function dictionaryIn(language: string): Omit<Files, 'list'> {
  const code = findLanguage(language)?.code ?? '';
  if (code === 'en') return { dictionary: listNamed('dictionary')?.url };
  const dictionary = dictionaries[code];
  return { dictionary, vetted: dictionary && listNamed(everydayListOf(code))?.url };
}

/** A list's version is its address, which has a digest in it. Nothing, if a release has changed the list. */
const fileOf = (dealtFrom: RoundRecord['list']) => lists.find(({ url }) => url === dealtFrom?.version)?.url;

function lookUp(settings: Pick<Settings, 'judge' | 'list'> & { language?: string | null }) {
  const list = listNamed(dealtListOf({ language: null, ...settings }, lists));
  if (!list) throw new Refusal('no_list', text.offline.listNeedsServer);
  const language = settings.language ?? list.language;
  const blind = !dictionaryIn(language).dictionary;
  const standInList = list.id === listIdOf(settings) ? undefined : list.id;
  return { list, source: { listName: list.name, own: false, language, blind, standInList } };
}

/** The bundled lists and the solver, for a solo game on this device. */
export const world: World = {
  now: Date.now,
  random: Math.random,
  // The only text is the player's name, which nobody else sees.
  isOffensive: () => false,
  describe: async (settings) => lookUp(settings).source,

  async deal(settings, deck) {
    const { list, source } = lookUp(settings);
    const { language } = source;
    const files = { list: list.url, ...(settings.difficulty !== 'any' && dictionaryIn(language)) };
    const dealt = await ask('deal', files, { settings, language, deck });
    return { ...dealt, source, list: { id: list.id, version: list.url } };
  },

  async dodge(question) {
    const list = fileOf(question.list);
    // A judge whose list is gone stands by its word.
    return list ? ask('dodge', { list }, question) : { phrase: question.round.phrase };
  },

  guess: () => Promise.reject(new Error('A solo game seats no computer suspect.')),
};

/** Counts among what the player knew the phrase to be from: a category, a dodging judge's list, or any word. */
async function figuresOf({ round, list, dealtFrom }: RoundRecord) {
  const played = { ...round, misses: round.missLimit };
  const category = lists.find(({ url, group }) => group === 'category' && url === dealtFrom?.version);
  if (category) {
    const steps = await ask('reviewInCategory', { list: category.url }, played);
    return { steps, basis: 'entries', category: category.name } as const;
  }
  const [dodgedIn, known] = [fileOf(list), dictionaryIn(round.language)];
  return ask('review', dodgedIn ? { list: dodgedIn } : { ...known, list: known.vetted }, played);
}

export async function review(record: RoundRecord): Promise<Review> {
  const { round } = record;
  const known = dictionaryIn(round.language);
  const figures = await figuresOf(record);
  return { round, ...figures, rating: known.dictionary ? await ask('rate', known, round) : undefined };
}

export function choices(id: string, asked: ChoicesQuery) {
  const { list, source } = lookUp({ ...asked, list: id });
  const { language } = source;
  return ask('choices', { list: list.url, ...dictionaryIn(language) }, { ...asked, language });
}

export const catalogue = () => ({ lists: lists.map(({ url: _, ...summary }) => summary) });
