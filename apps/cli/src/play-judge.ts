import {
  type Accents,
  type Alphabet,
  type Attempt,
  alphabetOf,
  clueOf,
  type Deck,
  deal,
  type Entry,
  newDeck,
  type Order,
  play,
  playThought,
  type Random,
  type Round,
  seededRandom,
  startRound,
  unwrap,
  vet,
} from '@hangman/engine';
import {
  type Band,
  type Cunning,
  choosePool,
  cleverAnswer,
  createLexicon,
  type Lexicon,
} from '@hangman/solver';
import type { Lists, PlayList } from './play-lists.ts';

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
  difficulty: Band | 'any';
}

/** What a set of choices comes to. */
export interface Setup {
  choices: Choices;
  list: PlayList;
  alphabet: Alphabet;
  pool: Entry[];
  /** The words that the judge dodges among, and that a review counts. */
  lexicon: Lexicon;
}

/** A round, with the setup that it was dealt under: choices may change before it ends. */
export interface Dealt {
  setup: Setup;
  round: Round;
  clue: string | undefined;
  dodges: boolean;
}

function lexiconOf({ entries }: PlayList, alphabet: Alphabet): Lexicon {
  return createLexicon(
    entries.map(({ phrase }) => phrase),
    alphabet,
  );
}

/** Throws a Refusal when the choices leave nothing to deal. */
export async function setUp(choices: Choices, lists: Lists): Promise<Setup> {
  const list = await lists.find(choices.list);
  const alphabet = alphabetOf(choices.language ?? list.language, choices.accents);
  const dictionary = lists.library.dictionary(alphabet.language.code);
  const known = lexiconOf(dictionary ?? list, alphabet);
  const dodging = choices.judge !== 'file';
  const pool = unwrap(choosePool(list.entries, alphabet, { ...choices, dodging }, known));
  const lexicon = dodging && list !== dictionary ? lexiconOf(list, alphabet) : known;
  return { choices, list, alphabet, pool, lexicon };
}

/** Deals and answers. All its chance comes from the seed, so a game can be played again exactly. */
export class Judge {
  private deck: Deck;
  private deckBefore: Deck;
  private readonly random: Random;

  constructor(seed: string) {
    this.deck = newDeck(seed);
    this.deckBefore = this.deck;
    this.random = seededRandom(`judge ${seed}`);
  }

  deal(setup: Setup): Dealt {
    const { choices, list, alphabet, pool } = setup;
    const { judge, accents, misses } = choices;
    const order = choices.order ?? (judge === 'file' && list.id === 'phrases' ? 'sequential' : 'random');
    const { entry, deck } = deal(this.deck, pool, `${list.id} ${choices.length} ${pool.length}`, order);
    this.deckBefore = this.deck;
    this.deck = deck;
    return {
      setup,
      round: unwrap(startRound(entry.phrase, { language: alphabet.language.code, accents, misses })),
      clue: judge === 'file' ? clueOf(entry, alphabet) : undefined,
      dodges: judge === 'clever' || (judge === 'mystery' && this.random() < 0.5),
    };
  }

  /** Puts the last entry back, so that a round which was never played skips nothing. */
  takeBack(): void {
    this.deck = this.deckBefore;
  }

  /** The round after an attempt. One that is turned down is a Refusal. */
  answer({ setup, round, dodges }: Dealt, attempt: Attempt): Round {
    const { judge, cunning } = setup.choices;
    if (judge === 'file') return unwrap(play(round, attempt));
    const vetted = unwrap(vet(round, attempt));
    // An honest mystery judge thinks too, or its speed would give it away.
    const thought = cleverAnswer(setup.lexicon, round, vetted, { cunning, random: this.random });
    return unwrap(playThought(round, vetted, thought, dodges));
  }
}
