import type { Accents } from '../letters/alphabet.ts';
import type { Meaning, Topic } from '../lists/meanings.ts';
import type { Attempt, Move } from '../round/round.ts';
import type { Forfeit } from '../stored/pairing.ts';
import type { Band, Outcome, RankedBy, Spelling, Verdict } from '../stored/round.ts';
import type { ComputerLevel, Role, SeatRole } from '../stored/seat.ts';
import type { Settings } from '../stored/settings.ts';
import type { GuessingName } from './guessing/ways.ts';
import type { ModeName, Traits } from './modes/mode.ts';
import type { TeamScore } from './results/ranking.ts';
import type { ActionType } from './state/command.ts';

/** How far a suspect has got in a race: counts, never letters or places. */
export interface Progress {
  /** How many of the phrase's blanks they have opened. */
  open: number;
  /** How many it began with. */
  blanks: number;
  missesLeft: number;
  outcome?: Outcome;
}

export interface PlayerView {
  id: number;
  name: string;
  role: SeatRole;
  wins: number;
  losses: number;
  /** One for each blank that a suspect opens, and one for each miss against a judge. */
  points: number;
  /** From 1, and equals share one. Absent for someone who is not ranked. */
  place?: number;
  /** From 1, where there are teams. */
  team?: number;
  /** For a suspect of a race. */
  progress?: Progress;
  connected: boolean;
  /** Arrived during this round, and plays from the next. */
  waiting?: true;
  /** `blind` says that it has no dictionary for the room's language. */
  computer?: { level: ComputerLevel; blind: boolean };
}

/** How a round ended for one of those it counts for. */
export interface ResultView {
  id: number;
  name: string;
  role: SeatRole;
  outcome: Outcome;
  /** Earned in that round. */
  points: number;
  computer?: true;
}

/** Something that happened without a move to show for it. `id` tells it from the next one. */
export type NoticeView = { id: number } & (
  | { kind: 'timeUp'; name?: string; player?: number }
  | { kind: 'voteDropped'; attempt: 'hint' | 'solve' }
);

export interface RoundView {
  number: number;
  status: 'choosing' | 'guessing' | 'won' | 'lost';
  board: string;
  wrong: string[];
  missesLeft: number;
  turn: number;
  phrase?: string;
  /** For the judge, while choosing: the phrases on offer. */
  choices?: string[];
  /** Once the round is over: the other right answers, and the entry's note. */
  also?: string[];
  note?: string;
  /** In a spelling round, whose `board` is empty until it is over. It has `phrase` unless the cue is `clue`. */
  spelling?: Spelling;
  /** On a board whose phrase the device is to say, and not to show. */
  spoken?: string;
  /** The miss that loses the round. */
  missLimit: number;
  language: string;
  accents: Accents;
  /** Every key, one character each. */
  keyboard: string;
  hits: string[];
  wrongPhrases: string[];
  clue?: string;
  /** Of a thing from a bundled picture list, whose picture is the clue. */
  meaning?: Meaning;
  /** In a run: the category of a bundled word. */
  topic?: Topic;
  furtherClues?: string[];
  /** `by` and `player`, the name and id of who made it, are absent when a vote decided. */
  last?: Move & { number: number; by?: string; player?: number };
  /** The viewer is out of misses, and their board has letters of `finishWord` on it. */
  finishing?: true;
  /** The players whose phrase, guess or vote is awaited. */
  awaited: number[];
  /** In the order first voted for. */
  votes?: { attempt: Attempt; voters: number[] }[];
  /** Milliseconds on the clock when this view was sent. */
  timeLeft?: number;
  /** Milliseconds until the server can deal in place of a judge who is slow or has dropped out. */
  dealIn?: number;
  /** The judge has had long enough, so any suspect can have the server deal. */
  overdue?: true;
  notice?: NoticeView;
  /** Once the round is over: whom it counts for, the names of those who won, and who can start the next. */
  results?: ResultView[];
  winners?: string[];
  starters?: number[];
  /** Once the round is over: who is to choose the next phrase. */
  nextJudge?: number;
  /** Once a puzzle is over: every move, for the result that is shared. */
  moves?: Move[];
  /** Present against a mystery judge, and filled in once the verdict is given. */
  mystery?: { verdict?: Verdict; judge?: Verdict };
  /** The host skipped the round before this one. */
  afterSkip?: true;
}

/** A room that plays one fixed phrase. */
export type PuzzleView = { kind: 'daily'; date: string } | { kind: 'challenge'; by: string };

/** How far a room has gone down a list. A new room whose settings have this `sequence` can begin at `next`. */
export interface ListPlace {
  sequence: number;
  next: number;
}

export interface RunView {
  /** Those that are left. */
  lives: number;
  score: number;
  over: boolean;
  solved: number;
  missed: string[];
  /** What this round earned, once it is won. */
  gain?: { band: Band; points: number };
  /** The same for runs whose scores can be compared. */
  rules: number;
  /** The number of its first round. */
  from: number;
}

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
    /** Commands that a screen should not offer in this mode, even where they would be accepted. */
    hidden?: readonly ActionType[];
    /** For the host: the players whom `remove` takes. */
    removable?: number[];
    /** For the host: those who have left, whom `remove` takes too. */
    former?: { id: number; name: string }[];
    /** For the host: the watchers who ask for a seat. They have no name where names are dealt. */
    requests?: { id: number; name?: string }[];
    /** For the host, where a list is dealt in order. */
    listPlace?: ListPlace;
    /** For the host: their change that waits for the next round. */
    nextSettings?: Partial<Settings>;
  };
  mode: ModeName;
  traits: Traits;
  /** A class or a race, whose report outlives the room. */
  lesson?: true;
  guessing: GuessingName;
  players: PlayerView[];
  /** What comes first in ranking the players. The other settles a tie. */
  rankedBy: RankedBy;
  /** A host who does not play is not among the players. */
  host?: { id: number; name: string };
  /** The player who made the room, and is its host whenever they are there. */
  creator: number;
  freeSeats: SeatRole[];
  /** The ids of the requests for a seat that wait for the host. */
  asking?: number[];
  /** A duel between two people, in which being away is no fault. */
  unhurried?: true;
  locked: boolean;
  /** `list` is absent for someone's own list: its id would let a suspect play through it. */
  settings: Omit<Settings, 'list'> & Partial<Pick<Settings, 'list'>>;
  listName: string;
  /** That list's id, where the settings name none and it was chosen for the room's language. */
  standInList?: string;
  /** Present where the list is not in the room's language, so that the judge cannot draw from it. */
  listLanguage?: string;
  round: RoundView;
  /** `winners` are the names in first place, once it is over. */
  match?: { round: number; of: number; over: boolean; winners?: string[] };
  /** Once a match is over: the players as it ended, whoever has left since. */
  standings?: PlayerView[];
  /** Where a race has teams: as they stand or, once a match is over, as it ended. */
  teams?: TeamScore[];
  puzzle?: PuzzleView;
  assignment?: { id: string; due?: string; practice?: true };
  /** A match of so many boards and then so many spellings, with the accented letters to offer for them. */
  drill?: { boards: number; spellings: number; letters: string };
  run?: RunView;
  /** Between strangers. Until the match begins it has the milliseconds `waited`, and perhaps a room to move to. */
  pairing?: { waited?: number; movedTo?: string; forfeit?: Forfeit };
  /** Nobody without a seat can watch, except on the host's projector. */
  closed?: true;
  /** Who last left a seat, until it is filled or the next round starts. */
  left?: string;
  /** The ids of removed players. A screen drops whatever it still shows of them. */
  removed?: number[];
}

/** A room in one line, for the list of someone's games. */
export interface GameView {
  code: string;
  mode: ModeName;
  /** As in its mode's traits. */
  solo?: true;
  sharedScreen?: true;
  /** The list's id, unless it is someone's own. */
  list?: string;
  listName: string;
  puzzle?: PuzzleView;
  /** The first few of the other people who play, and how many there are. */
  others: string[];
  otherCount: number;
  /** The computer has a seat. */
  computer?: true;
  /** Rounds won, where there is one opponent. */
  score?: { own: number; other: number };
  /** Absent where nobody in particular is awaited, and where no other person plays. */
  move?: 'yours' | 'theirs';
  /** Its match or puzzle is over. */
  finished?: true;
  /** This seat made the room, which is a class or deals from someone's own list. */
  teaching?: true;
  /** For the host: how many watchers ask for a seat. */
  asking?: number;
  /** Messages that this seat has not read. A server adds it, as the room does not hold them. */
  unread?: number;
}

/** A round that has ended, for its review. */
export interface FinishedRoundView {
  number: number;
  outcome: 'won' | 'lost' | 'skipped';
  phrase: string;
  also?: string[];
  note?: string;
  spelling?: Spelling;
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
  /** Absent for a skipped round, and for one that format 1 stored. */
  results?: ResultView[];
  winners?: string[];
  /** On the last round of a match: its scoreboard, which the rematch clears from the room. */
  closing?: Pick<View, 'match' | 'standings'> & Partial<Pick<View, 'rankedBy' | 'teams'>>;
}
