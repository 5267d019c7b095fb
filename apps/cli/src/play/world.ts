import { type Deck, seededRandom, type World } from '@hangman/engine';
import { createWorld, Solver, type Words } from '@hangman/solver';
import type { Library } from '@hangman/words';
import type { PlayList } from './lists.ts';

interface Handle {
  id: string;
  version: string;
  read(): Pick<PlayList, 'entries'>;
}

/** While a game lasts, a list only grows. */
function handleOf({ entries, ...about }: PlayList) {
  return { ...about, own: false, version: String(entries.length), read: () => ({ entries }) };
}

/** The library and the solver, for a room in this process. All its chance comes from the seed. */
export class TerminalWorld {
  private readonly random;
  private readonly solver;
  private deckBefore?: Deck;
  private returned?: Deck;

  constructor(
    private readonly library: Library,
    readonly seed: string,
  ) {
    this.random = seededRandom(`judge ${seed}`);
    this.solver = new Solver<Handle>({
      fetchList: async (list) => list.read().entries,
      random: this.random,
      mostBytes: 512 * 2 ** 20,
      // A search that the clock cut short would not come out the same for the same seed.
      searchMilliseconds: Infinity,
    });
  }

  /** The terminal plays one list at a time, which is also its dictionary where the language has none. */
  wordsFor(played: () => PlayList): Words<Handle> {
    const find = async () => handleOf(played());
    return {
      ask: (name, lists, question) => this.solver.ask(name, lists, question),
      lists: {
        catalogue: this.library.catalogue,
        find,
        findIfKept: find,
        knownIn: (language) => {
          const dictionary = this.library.findDictionary(language);
          const vetted = dictionary?.vettedList ? this.library.list(dictionary.vettedList) : undefined;
          return { list: vetted && handleOf(vetted), dictionary: dictionary ?? handleOf(played()) };
        },
      },
    };
  }

  worldFor(played: () => PlayList): World {
    const world = createWorld(this.wordsFor(played), {
      now: Date.now,
      random: this.random,
      isOffensive: () => false,
    });
    return {
      ...world,
      deal: (settings, deck) => {
        this.deckBefore = this.returned ?? deck;
        return world.deal(settings, this.deckBefore);
      },
    };
  }

  /** Puts the last entry back for whatever is dealt meanwhile, so that a round never played skips nothing. */
  async withEntryReturned(work: () => Promise<unknown>) {
    this.returned = this.deckBefore;
    await work().finally(() => {
      this.returned = undefined;
    });
  }
}
