import type { Verdict } from '../../stored/round.ts';
import type { ComputerLevel, SeatRole } from '../../stored/seat.ts';
import type { Settings } from '../../stored/settings.ts';

export type Action =
  // The judge
  | { type: 'setPhrase'; phrase: string; clue?: string }
  | { type: 'draw' }
  /** Asks for five phrases to choose among. */
  | { type: 'ideas' }
  /** Withdraws the phrase, before the first guess. */
  | { type: 'takeBack' }
  | { type: 'clue'; clue: string }
  | { type: 'forgive' }
  // A suspect. Where suspects vote, the first three cast a vote.
  | { type: 'guess'; letter: string }
  | { type: 'solve'; phrase: string }
  | { type: 'hint' }
  /** A letter from a racer who is out of misses. It changes no result. */
  | { type: 'finishWord'; letter: string }
  | { type: 'verdict'; judge: Verdict }
  /** The only move of a spelling round. */
  | { type: 'spell'; text: string }
  // Any player
  | { type: 'next' }
  /** Has the server deal this round, when there is no judge to wait for. */
  | { type: 'deal' }
  | { type: 'sit'; role: SeatRole }
  | { type: 'leave' }
  | { type: 'seatComputer'; level: ComputerLevel }
  // The host
  | { type: 'settings'; settings: Partial<Settings>; wait?: boolean }
  | { type: 'lock'; locked: boolean }
  /** With `keepResults` it only frees the seat, as if they had left. */
  | { type: 'remove'; player: number; keepResults?: boolean }
  /** Seats a watcher who asked, adding a seat if none is free. */
  | { type: 'admit'; request: number }
  | { type: 'decline'; request: number }
  | { type: 'skip' }
  | { type: 'closeVote' }
  /** Ends a race for those who have not finished. Unlike a skipped round, it counts. */
  | { type: 'endRound' }
  | { type: 'dealTeams' }
  | { type: 'setTeam'; player: number; team: number };

export type ActionType = Action['type'];

export type Command = Action & { id: string; round: number };
