import type { Problem } from '../../common/result.ts';
import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';
import type { ActionType } from '../state/command.ts';
import type { ChoosingRoom, GuessingRoom } from '../state/phases.ts';

/** A kind of room: who sits, who deals and who moves on. How the suspects guess is a `Guessing`. */
export interface Mode {
  /** Whether anyone but the creator can take a seat. */
  takesGuests: boolean;
  /** Whether someone without a seat may watch. */
  takesWatchers(room: Room): boolean;
  /** Whether another player becomes host when the host is gone. */
  hostPassesOn: boolean;
  /** Whether it is two people who may each move when they like, so that being away is no fault. */
  isUnhurried(room: Room): boolean;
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
  /** Whether another match can follow one that is over. */
  rematches: boolean;
  /** Commands that this mode never takes, and why. */
  refuses: Partial<Record<ActionType, Problem>>;
  /** Commands that it takes, but that no screen should offer. */
  hides: readonly ActionType[];
  /** Whether the host may change the rules, and not only the picture and the talk. */
  rulesChange: boolean;
}
