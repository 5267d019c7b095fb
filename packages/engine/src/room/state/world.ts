import type { Random } from '../../common/random.ts';
import { type Field, refusal } from '../../common/refusals.ts';
import type { Deck } from '../../lists/deck.ts';
import type { Entry } from '../../lists/list.ts';
import type { DodgeAnswer } from '../../round/dodging.ts';
import type { Attempt, Round, RoundRules, Standing } from '../../round/round.ts';
import type { Room, Source } from '../../stored/room.ts';
import type { Band } from '../../stored/round.ts';
import type { ComputerLevel } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';

interface Dealt {
  entry: Entry;
  deck: Deck;
  list: { id: string; version: string };
  source: Source;
  /** How hard the entry is, where the settings have lives and the judge keeps to its word. */
  band?: Band;
}

export interface DodgeQuestion {
  round: Round;
  attempt: Attempt;
  list: Dealt['list'];
  cunning: Settings['cunning'];
}

/** All that the computer suspect is told. */
export interface GuessQuestion extends Pick<RoundRules, 'language' | 'accents'> {
  puzzle: Pick<Standing, 'board' | 'wrong' | 'wrongPhrases' | 'missesLeft'>;
  level: ComputerLevel;
}

/** What a room needs from outside itself. Any of the questions may be answered with a Refusal. */
export interface World {
  /** The game clock, in milliseconds. */
  now(): number;
  random: Random;
  isOffensive(text: string, language: string): boolean;
  describe(settings: Settings): Promise<Source>;
  /** `played` is how many words have gone before, for a difficulty that rises. */
  deal(settings: Settings, deck: Deck, played?: number): Promise<Dealt>;
  dodge(question: DodgeQuestion): Promise<DodgeAnswer>;
  guess(question: GuessQuestion): Promise<Attempt>;
}

/** Refuses text that the room's family filter stops. `what` names it: "name", "clue". */
export function checkManners(
  room: Pick<Room, 'settings' | 'source'>,
  text: string,
  what: Field,
  world: Pick<World, 'isOffensive'>,
): void {
  if (room.settings.filter && world.isOffensive(text, room.source.language)) {
    throw refusal('filtered', what);
  }
}
