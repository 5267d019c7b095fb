import type { Problem } from '../../common/result.ts';
import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';
import type { ActionType } from '../state/command.ts';
import type { ChoosingRoom, GuessingRoom } from '../state/phases.ts';

export type ModeName = 'solo' | 'duel' | 'party' | 'class' | 'oneScreen' | 'puzzle' | 'homework' | 'paired';

/** How long a room is kept. `homework` lasts as its report does, and what is `handedIn` has all its results there. */
export type Keeping = 'room' | 'duel' | 'homework' | 'handedIn';

/** What screens need to know of a mode. Every view carries it, so it names only what is true. */
export interface Traits {
  /** Someone other than the creator can take a seat. */
  takesGuests?: true;
  /** The host starts each round, and every screen goes along. */
  followsHost?: true;
  /** The players have places in a table, where a duel has two sides. */
  ranked?: true;
  /** A teacher and pupils, who do not take each other's seats. */
  taught?: true;
  /** A game against the server, which counts on its player's own record. */
  solo?: true;
  /** Judge and suspects look at one screen. */
  sharedScreen?: true;
  /** The words were set beforehand, and others may have them still to play. */
  setWords?: true;
  /** There is no next round, and so no score. */
  oneRound?: true;
  /** Two strangers. The judge picks among offered words, and no typed text is passed on. */
  paired?: true;
}

/** A kind of room: who sits, who deals and who moves on. How the suspects guess is a `Guessing`. */
export interface Mode {
  name: ModeName;
  traits: Traits;
  /** Whether its report outlives it, and its host is offered that. */
  isLesson(settings: Settings): boolean;
  /** Whether only its player may see anything of it: it has no summary, projector or report of its own. */
  confidential: boolean;
  keeping(room: Room, matchIsOver: boolean): Keeping;
  /** Whether someone without a seat may watch. */
  takesWatchers(room: Room): boolean;
  /** Whether another player becomes host when the host is gone. */
  hostPassesOn: boolean;
  /** Whether it is two people who may each move when they like, so that being away is no fault. */
  isUnhurried(room: Room): boolean;
  /** Whether the others may go on without a host who is there, but has kept them waiting. */
  hurriesHost: boolean;
  /** Whether a creator who is away as the room fills is given longer before another takes over. */
  waitsForInviter: boolean;
  /** Whether whoever judges is in the contest, with a result and a place. */
  judgeCompetes(settings: Settings): boolean;
  afterCreatorLeaves(room: Room, creator: Seat): Room;
  /** Moves people to the seats that a change of settings calls for. */
  afterSettingsChange(room: Room, before: Settings): Room;

  /** Whether the room is still gathering, so that nothing is dealt until its host says so. */
  isGathering(room: Room): boolean;
  /** Seats the judge of the round after this one. */
  passJudgeRole(room: Room): Room;
  beforeChoosing(room: ChoosingRoom): ChoosingRoom;
  afterDealing(room: GuessingRoom): GuessingRoom;
  /** Whether this seat chose the round's phrase. */
  chose(room: GuessingRoom, seat: Seat): boolean;

  /** Whether this seat may start a round. */
  leads(room: Room, seat: Seat): boolean;
  /** Why a seat that leads may still not go on from a round that is over, if it may not. */
  refusesNext(room: Room, seat: Seat, matchIsOver: boolean): Problem | undefined;
  /** Commands that this mode never takes, and why. */
  refuses: Partial<Record<ActionType, Problem>>;
  /** Commands that it takes, but that this seat's screen should not offer. */
  hides(room: Room, seat: Seat, now: number): readonly ActionType[];
  /** Whether the host may change the rules, and not only the picture and the talk. */
  rulesChange: boolean;
}
