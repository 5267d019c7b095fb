import { type Accents, alphabetOf, mayDodge, type Order, type Settings } from '@hangman/engine';
import type { Cunning } from '@hangman/solver';
import type { Lists, PlayList } from './lists.ts';
import type { TerminalWorld } from './world.ts';

export interface Choices {
  judge: Exclude<Settings['judge'], 'human'>;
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
  settings: ReturnType<typeof settingsOf>;
  /** How many entries there are to deal. */
  size: number;
}

/** The room that the choices ask for. */
function settingsOf(choices: Choices, list: PlayList) {
  const { judge, length, misses, accents, cunning, difficulty } = choices;
  const order = choices.order ?? (!mayDodge(choices) && list.id === 'phrases' ? 'sequential' : 'random');
  const language = alphabetOf(choices.language ?? list.language).language.code;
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

/** Throws a Refusal when the choices leave nothing to deal. */
export async function setUp(
  choices: Choices,
  lists: Lists,
  world: TerminalWorld,
  before?: Setup,
): Promise<Setup> {
  const list = await lists.find(choices.list);
  const settings = settingsOf(choices, list);
  const { language } = settings;
  const words = world.wordsFor(() => list);
  const dictionary = choices.difficulty === 'any' ? undefined : words.lists.knownIn(language).dictionary;
  const size = await words.ask(
    'count',
    { list: await words.lists.find(list.id), dictionary },
    { settings, language },
  );
  // A word that was added but cannot be dealt must not shuffle the deck.
  const same =
    before?.list.id === list.id && before.choices.length === choices.length && before.size === size;
  return { choices, list: same ? before.list : list, settings, size };
}
