import type { Deck } from '../lists/deck.ts';
import type { Pairing } from './pairing.ts';
import type { Band, RankedBy, RoomRound } from './round.ts';
import type { Person, Seat } from './seat.ts';
import type { Settings } from './settings.ts';

export const ROOM_FORMAT = 3;

/** What the settings come to, once their list is looked up. */
export interface Source {
  listName: string;
  /** Someone's own list, whose id is a secret. */
  own: boolean;
  language: string;
  /** The id of the bundled list that stands in for the usual one, which is not in the room's language. */
  standInList?: string;
  /** The list's language, where nobody chose the list and it is not in the room's language. */
  listLanguage?: string;
  /** Whether the computer suspect has no dictionary for the language. */
  blind: boolean;
}

/** `again` marks a player's second try. */
export type Puzzle = { id: string } & (
  | { kind: 'daily'; date: string }
  | { kind: 'challenge'; by: string; again?: true }
);

/** The homework that a room is one pupil's go at. */
export interface Assignment {
  id: string;
  /** Names this go in the report. Its practice has the same. */
  pupil: string;
  /** An ISO 8601 instant. */
  due?: string;
  /** A go at the missed words, which counts for nothing. */
  practice?: true;
  /** A learner's sitting, which nobody has set. */
  sitting?: true;
}

/** The order of a match of boards and then spellings. A word is its place in the room's list, from 0. */
export interface Drill {
  boards: number[];
  spellings: number[];
  /** The words whose clue another word has too. */
  vague: number[];
  /** The accented letters to offer, the same for every word. */
  letters: string;
  /** The player's device says each word. */
  sound?: boolean;
  /** The language in which the player reads a word's meaning. English, if absent. */
  reader?: string;
}

/** One player's go at a score. */
export interface Run {
  /** A digest of the settings that it is played under. */
  rules: number;
  player?: number;
  /** The numbers of its first round, and of the last that it has counted. */
  from: number;
  counted: number;
  lives: number;
  score: number;
  solved: number;
  missed: string[];
  /** What the last counted round earned. */
  gain?: { band: Band; points: number };
  over?: true;
}

/** A watcher's wish for a seat. Its token becomes the seat's. */
export interface SeatRequest {
  /** The version of the room that it was made of. */
  id: number;
  name: string;
  tokenHash: string;
  formerTokenHash?: string;
  /** When it was declined or withdrawn. */
  closedAt?: number;
}

/**
 * The whole of a room, as it is stored. Its times are on the game clock, which stops while no server runs.
 * People are ids: only `seats` and `former` hold their names.
 */
export interface Room<Phase extends RoomRound = RoomRound> {
  format: typeof ROOM_FORMAT;
  code: string;
  /** Rises with every change to the game. Someone connecting is no such change. */
  version: number;
  settings: Settings;
  source: Source;
  /** In the order of their ids. */
  seats: Seat[];
  /** Those who left. A guest's score waits for their return. */
  former?: Person[];
  /** The ids of those whom the host removed. Their names are shown nowhere. */
  removed?: number[];
  requests?: SeatRequest[];
  nextSeat: number;
  host: number;
  /** The creator went away as the room was filling, most likely to send its link, and is waited for. */
  inviting?: true;
  locked: boolean;
  deck: Deck;
  round: Phase;
  /** The seat of the suspect who is to guess, where they take turns. */
  guesser: number;
  /** The number of the match's first round, moved up by each skipped round. */
  matchFrom: number;
  /** What the match's played rounds were ranked by, once the settings have changed since. */
  rankedBy?: RankedBy;
  /** The two whose duel this was before it was given more seats. The others are its visitors. */
  pair?: number[];
  /** How many seats were added to that duel for visitors who asked. Each goes when a visitor does. */
  visitorSeats?: number;
  /** Whoever last left a seat. */
  lastLeaver?: number;
  puzzle?: Puzzle;
  assignment?: Assignment;
  drill?: Drill;
  pairing?: Pairing;
  run?: Run;
  /** A change that waits for the round to end, and the seat that asked for it. */
  nextSettings?: { by: number; change: Partial<Settings> };
}
