import type { Problem } from '../../common/result.ts';
import type { Attempt } from '../../round/round.ts';
import type { Room } from '../../stored/room.ts';
import type { Seat } from '../../stored/seat.ts';
import type { GuessingRoom } from '../state/phases.ts';
import type { World } from '../state/world.ts';

/** A way of guessing: who may guess, what a guess does, and when the round ends. */
export interface Guessing {
  /** Whether the suspects play one board, and so win or lose together, or each their own. */
  sharesBoard: boolean;
  /** Why a suspect of this round may not guess now. */
  objection(room: GuessingRoom, seat: Seat): Problem | undefined;
  /** The suspects whom the round waits for. */
  awaited(room: GuessingRoom): Seat[];
  /** Takes an attempt that has been checked. */
  attempt(room: GuessingRoom, seat: Seat, attempt: Attempt, world: World): Promise<Room>;
  /** Draws the consequences of any change, such as someone leaving. The same room, if there are none. */
  settle(room: GuessingRoom, world: World): Room | Promise<Room>;
  /** Whether a clock, if the room has one, runs now. */
  isTimed(room: GuessingRoom): boolean;
  timeUp(room: GuessingRoom, world: World): Room | Promise<Room>;
}
