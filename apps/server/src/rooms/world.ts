import { listIdOf, type Settings, type Source, type World } from '@hangman/engine';
import { isOffensive } from '@hangman/words';
import type { Lists, NamedList } from '../lists/lists.ts';
import { secureRandom } from '../platform/secrets.ts';
import type { SolverPool } from '../solver/pool.ts';

/** Answers a room's questions from the server's lists and worker threads. */
export function createWorld(lists: Lists, solver: SolverPool, now: () => number): World {
  function sourceOf(settings: Settings, list: NamedList): Source {
    const language = settings.language ?? list.language;
    return { listName: list.name, own: list.own, language, blind: !lists.dictionary(language) };
  }

  return {
    now,
    random: secureRandom,
    isOffensive,

    describe: async (settings) => sourceOf(settings, await lists.find(listIdOf(settings))),

    async deal(settings, deck) {
      const list = await lists.find(listIdOf(settings));
      const source = sourceOf(settings, list);
      const { language } = source;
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

    guess: (question) =>
      solver.ask('suspect', 'guess', { dictionary: lists.dictionary(question.language) }, question),
  };
}
