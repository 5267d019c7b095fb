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
import type { ChoicesQuery } from '@hangman/protocol';
import { type Remote, wrap } from 'comlink';
import { text } from '../../locales/index.ts';
import type { Tasks } from './solver-worker.ts';

let solver: { tasks: Remote<Tasks>; failure: Promise<never> } | undefined;

function startSolver() {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      solver = undefined;
      reject(new Error('The solver did not start.'));
    };
  });
  return { tasks: wrap<Tasks>(worker), failure };
}

function ask<T>(question: (tasks: Remote<Tasks>) => Promise<T>): Promise<T> {
  solver ??= startSolver();
  return Promise.race([question(solver.tasks), solver.failure]).catch((error) => {
    console.error(error);
    throw new Refusal('no_list', text.offline.notKept);
  });
}

const listNamed = (id?: string) => lists.find((list) => list.id === id);

/** A language's dictionary and, if that is not fit to show, the list whose words are. */
function dictionaryIn(language: string): { dictionary?: string; vetted?: string } {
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
    const files = { list: list.url, ...dictionaryIn(language) };
    const dealt = unwrap(
      await ask(async (tasks) => await tasks.deal(files, { ...settings, language }, deck)),
    );
    return { ...dealt, source, list: { id: list.id, version: list.url } };
  },

  async dodge(question) {
    const list = fileOf(question.list);
    // A judge whose list is gone stands by its word.
    return list ? ask((tasks) => tasks.dodge({ list }, question)) : { phrase: question.round.phrase };
  },

  guess: () => Promise.reject(new Error('A solo game seats no computer suspect.')),
};

export function review({ round, list, dealtFrom }: RoundRecord) {
  const category = lists.find(({ url, group }) => group === 'category' && url === dealtFrom?.version);
  const files = { list: category?.url ?? fileOf(list), ...dictionaryIn(round.language) };
  return ask((tasks) => tasks.review(files, round, category?.name));
}

export function choices(id: string, asked: ChoicesQuery) {
  const { list, source } = lookUp({ ...asked, list: id });
  const { language } = source;
  return ask((tasks) => tasks.choices({ list: list.url, ...dictionaryIn(language) }, { ...asked, language }));
}

export const catalogue = () => ({ lists: lists.map(({ url: _, ...summary }) => summary) });
