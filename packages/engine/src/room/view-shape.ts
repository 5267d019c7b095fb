import type { Accents } from '../alphabet.ts';
import type { Attempt, Move } from '../round.ts';
import type { ActionType, ComputerLevel, Role, SeatRole, Verdict } from './command.ts';
import type { Settings } from './settings.ts';

export interface PlayerView {
  id: number;
  name: string;
  role: SeatRole;
  wins: number;
  losses: number;
  /** One for each blank that a suspect opens, and one for each miss against a judge. */
  points: number;
  connected: boolean;
  /** Arrived during this round, and plays from the next. */
  waiting?: true;
  /** `blind` says that it has no dictionary for the room's language. */
  computer?: { level: ComputerLevel; blind: boolean };
}

export interface RoundView {
  number: number;
  status: 'choosing' | 'guessing' | 'won' | 'lost';
  board: string;
  wrong: string[];
  missesLeft: number;
  turn: number;
  phrase?: string;
  /** The miss that loses the round. */
  missLimit: number;
  language: string;
  accents: Accents;
  /** Every key, one character each. */
  keyboard: string;
  hits: string[];
  wrongPhrases: string[];
  clue?: string;
  furtherClues?: string[];
  /** `by` is absent when a vote decided. */
  last?: Move & { number: number; by?: string };
  /** The players whose phrase, guess or vote is awaited. */
  awaited: number[];
  /** In the order first voted for. */
  votes?: { attempt: Attempt; voters: number[] }[];
  /** Milliseconds on the turn clock when this view was sent. */
  timeLeft?: number;
  /** Present against a mystery judge, and filled in once the verdict is given. */
  mystery?: { verdict?: Verdict; judge?: Verdict };
  /** The host skipped the round before this one. */
  afterSkip?: true;
}

/** A room that plays one fixed phrase. */
export type PuzzleView = { kind: 'daily'; date: string } | { kind: 'challenge'; by: string };

export interface View {
  version: number;
  code: string;
  you: {
    role: Role;
    /** Absent for a spectator without a token. */
    id?: number;
    host?: true;
    /** The commands that this viewer may send now. */
    can: ActionType[];
  };
  players: PlayerView[];
  /** A host who does not play is not among the players. */
  host?: { id: number; name: string };
  /** The player who made the room, and so cannot be removed. */
  creator: number;
  freeSeats: SeatRole[];
  locked: boolean;
  /** `list` is absent for someone's own list: its id would let a suspect play through it. */
  settings: Omit<Settings, 'list'> & Partial<Pick<Settings, 'list'>>;
  listName: string;
  round: RoundView;
  match?: { round: number; of: number; over: boolean };
  /** Once a match is over: the players as it ended, whoever has left since. */
  standings?: PlayerView[];
  puzzle?: PuzzleView;
  /** Who last left a seat, until it is filled or the next round starts. */
  left?: string;
}

/** A round that has ended, for its review. */
export interface FinishedRoundView {
  number: number;
  outcome: 'won' | 'lost' | 'skipped';
  phrase: string;
  board: string;
  clue?: string;
  language: string;
  accents: Accents;
  missLimit: number;
  missesLeft: number;
  moves: Move[];
  /** Whether the judge was free to change its word. */
  dodging: boolean;
  picture: Settings['picture'];
  /** On the last round of a match: its scoreboard, which the rematch clears from the room. */
  closing?: Pick<View, 'match' | 'standings'>;
}
