import { alphabetOf, dealtListOf, listIdOf, type Settings, type Source, type World } from '@hangman/engine';
import { isOffensive } from '@hangman/words';
import type { Lists, NamedList } from '../lists/lists.ts';
import { secureRandom } from '../platform/secrets.ts';
import type { SolverPool } from '../solver/pool.ts';

/** Answers a room's questions from the server's lists and worker threads. */
export function createWorld(lists: Lists, solver: SolverPool, now: () => number): World {
  async function listFor(settings: Settings): Promise<{ list: NamedList; source: Source }> {
    const list = await lists.find(dealtListOf(settings, lists.catalogue()));
    const language = settings.language ?? list.language;
    const source: Source = {
      listName: list.name,
      own: list.own,
      language,
      blind: !lists.dictionary(language),
    };
    if (settings.list === null && list.id !== listIdOf(settings)) source.standInList = list.id;
    // A human judge who chose only a language has not asked for the phrase file, so its words must not stray in.
    const unasked = settings.judge === 'human' && settings.list === null;
    if (unasked && alphabetOf(language).language.code !== list.language) source.listLanguage = list.language;
    return { list, source };
  }

  return {
    now,
    random: secureRandom,
    isOffensive,

    describe: async (settings) => (await listFor(settings)).source,

    async deal(settings, deck) {
      const { list, source } = await listFor(settings);
      const language = source.listLanguage ?? source.language;
      const rated = settings.difficulty !== 'any';
      const handles = { list, dictionary: rated ? lists.dictionary(language) : undefined };
      const dealt = await solver.ask(rated ? 'slow' : 'dealing', 'deal', handles, {
        settings,
        language,
        deck,
      });
      return { ...dealt, source, list: { id: list.id, version: list.version } };
    },

    async dodge(question) {
      const list = await lists.findIfKept(question.list);
      // A judge whose list is gone stands by its word.
      return list ? solver.ask('judge', 'dodge', { list }, question) : { phrase: question.round.phrase };
    },

    guess(question) {
      const { language } = question;
      const known = { list: lists.familiarIn(language), dictionary: lists.dictionary(language) };
      return solver.ask('suspect', 'guess', known, question);
    },
  };
}
