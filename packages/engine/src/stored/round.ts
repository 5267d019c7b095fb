import type { Meaning, Topic } from '../lists/meanings.ts';
import type { Attempt, Round } from '../round/round.ts';
import type { ComputerLevel, Score, SeatRole } from './seat.ts';
import type { Settings } from './settings.ts';

export type Outcome = 'won' | 'lost';
export type Verdict = 'honest' | 'clever';
export type Band = 'easy' | 'medium' | 'hard' | 'brutal';
export type RankedBy = 'wins' | 'points';

interface AnyRound {
  number: number;
  afterSkip?: true;
  /** The judge took too long over the phrase, so the suspects need not wait for them. */
  overdue?: true;
  /** While a group waits for its host alone: when they will have waited long enough, or that they have. */
  hostWait?: number | 'over';
}

/** The room waits for a phrase. */
export interface ChoosingRound extends AnyRound {
  status: 'choosing';
  /** When the judge has had long enough. */
  dealAt?: number;
  /** The phrases that the judge is offered. */
  choices?: string[];
}

/** A phrase, and where it came from. */
export interface Secret {
  play: Round;
  clue?: string;
  note?: string;
  meaning?: Meaning;
  /** In a run: the category of a bundled word, and how hard the word is. */
  topic?: Topic;
  band?: Band;
  /** The one seat that knows the phrase. */
  setBy?: number;
  /** The list that it was dealt from. */
  list?: { id: string; version: string };
  /** How the server judges, when it may dodge. A mystery judge that is honest only pretends to think. */
  dodger?: { cunning: Settings['cunning']; dodges: boolean; mystery: boolean };
}

/** What a word is spelled from: its clue, hearing it, or a look before it is covered. */
export interface Spelling {
  cue: 'clue' | 'sound' | 'look';
  /** Once it is answered. */
  typed?: string;
}

interface DealtRound extends AnyRound, Secret {
  /** The phrase is typed whole, so `play` has no moves. */
  spelling?: Spelling;
  furtherClues?: string[];
  /** The suspect who made the last move. */
  lastBy?: number;
  /** In a race: each suspect's moves in shorthand, by seat. `play` then stays as it began. */
  boards?: Record<number, string[]>;
}

/** Something that happened without a move to show for it. */
export type Notice = { kind: 'timeUp'; player?: number } | { kind: 'voteDropped'; attempt: 'hint' | 'solve' };

export interface GuessingRound extends DealtRound {
  status: 'guessing';
  /** What each suspect's moves have earned and cost, by seat. */
  contributions: Record<number, { points: number; misses: number }>;
  /** The seats that took the round over with misses already made. */
  substitutes?: number[];
  /** The letters that racers have tried since they ran out of misses, by seat. */
  afterLoss?: Record<number, string[]>;
  /** Between strangers: a digest of each whole guess, whose text is not kept. */
  triedWhole?: number[];
  /** How many have solved a race so far. */
  solvers?: number;
  /** In the order cast. */
  votes?: { seat: number; attempt: Attempt }[];
  /** `version` is the room's as it happened, which tells one notice from the next. */
  notice?: Notice & { version: number };
  /** When the clock runs out. */
  deadline?: number;
  /** When the computer suspect moves. */
  computerAt?: number;
}

/** How a round ended for one of those it counts for. */
export interface PlayerResult {
  id: number;
  role: SeatRole;
  outcome: Outcome;
  /** Earned in this round. */
  points: number;
  computer?: true;
}

/** A line of the scoreboard. */
export interface ScoreLine extends Score {
  id: number;
  role: SeatRole;
  connected: boolean;
  waiting?: true;
  computer?: ComputerLevel;
  team?: number;
  /** A teacher who judges is in no contest with the class. */
  unranked?: true;
}

export interface Scoreboard {
  rankedBy: RankedBy;
  lines: ScoreLine[];
}

export interface OverRound extends DealtRound {
  /** The suspects' outcome. */
  status: Outcome;
  results: PlayerResult[];
  verdict?: Verdict;
  /** The scoreboard as this round ended a match. */
  standings?: Scoreboard;
}

export type RoomRound = ChoosingRound | GuessingRound | OverRound;
