import type { Settings } from './settings.ts';

export type SeatRole = 'judge' | 'suspect';
export type Role = SeatRole | 'spectator';
export type ComputerLevel = 'easy' | 'medium' | 'hard';
export type Verdict = 'honest' | 'clever';

export type Action =
  // The judge
  | { type: 'setPhrase'; phrase: string; clue?: string }
  | { type: 'draw' }
  | { type: 'clue'; clue: string }
  | { type: 'forgive' }
  // A suspect. Where suspects vote, the first three cast a vote.
  | { type: 'guess'; letter: string }
  | { type: 'solve'; phrase: string }
  | { type: 'hint' }
  | { type: 'verdict'; judge: Verdict }
  // Any player
  | { type: 'next' }
  /** Has the server deal this round, when the judge's seat is empty or its holder is gone. */
  | { type: 'deal' }
  | { type: 'sit'; role: SeatRole }
  | { type: 'leave' }
  | { type: 'seatComputer'; level: ComputerLevel }
  // The host
  | { type: 'settings'; settings: Partial<Settings> }
  | { type: 'lock'; locked: boolean }
  | { type: 'remove'; player: number }
  | { type: 'skip' }
  | { type: 'closeVote' };

export type ActionType = Action['type'];

export type Command = Action & { id: string; round: number };
