import { type Deck, deal, seededRandom, type World } from '@hangman/engine';
import { cleverAnswer } from '@hangman/solver';
import type { Setup } from './setup.ts';

/** The lists and the solver, for a room in this process. All its chance comes from the seed. */
export function createWorld(setup: () => Setup, seed: string) {
  const random = seededRandom(`judge ${seed}`);
  let deckBefore: Deck | undefined;
  let returned: Deck | undefined;

  async function describe() {
    const { list, alphabet } = setup();
    return { listName: list.name, own: false, language: alphabet.language.code, blind: false };
  }

  const world: World = {
    now: Date.now,
    random,
    isOffensive: () => false,
    describe,
    async deal({ length, order }, deck) {
      const { list, pool } = setup();
      const version = `${length} ${pool.length}`;
      deckBefore = returned ?? deck;
      const dealt = deal(deckBefore, pool, `${list.id} ${version}`, order);
      return { ...dealt, list: { id: list.id, version }, source: await describe() };
    },
    dodge: async ({ round, attempt, cunning }) =>
      cleverAnswer(setup().lexicon, round, attempt, { cunning, random }),
    guess: () => Promise.reject(new Error('The terminal game seats no computer suspect.')),
  };

  /** Puts the last entry back for whatever is dealt meanwhile, so that a round never played skips nothing. */
  async function withEntryReturned(work: () => Promise<unknown>) {
    returned = deckBefore;
    await work().finally(() => {
      returned = undefined;
    });
  }

  return { world, withEntryReturned };
}
