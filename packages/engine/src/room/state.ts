import type { Deck } from '../deck.ts';
import type { Attempt, Round } from '../round.ts';
import type { ComputerLevel, Role, Verdict } from './command.ts';
import type { Settings } from './settings.ts';
import type { PlayerView, PuzzleView, RoundView } from './view-shape.ts';

export const ROOM_FORMAT = 1;

/** The id of the first seat, which is never removed. */
export const CREATOR = 1;

/** A player who `dropped` is still waited for; one who is `away` is skipped; one who is `gone` is replaced. */
export type Presence = 'here' | 'dropped' | 'away' | 'gone';

export interface Seat {
  id: number;
  name: string;
  role: Role;
  tokenHash?: string;
  wins: number;
  losses: number;
  points: number;
  /** The ids of the last commands applied, so that a retry applies once. */
  recent: string[];
  presence: Presence;
  /** The servers through which it is connected. */
  nodes: string[];
  /** When the last connection closed. */
  droppedAt?: number;
  /** The creator has left, and is not host until they come back. */
  left?: true;
  waiting?: true;
  computer?: ComputerLevel;
}

export interface RoomRound {
  number: number;
  status: RoundView['status'];
  /** Absent while the judge is choosing. */
  play?: Round;
  clue?: string;
  furtherClues?: string[];
  /** The one seat that knows the phrase. */
  setBy?: number;
  /** The list that it was dealt from. */
  list?: { id: string; version: string };
  /** How the server judges, when it may dodge. A mystery judge that is honest only pretends to think. */
  thinker?: { cunning: Settings['cunning']; dodges: boolean; mystery: boolean };
  verdict?: Verdict;
  lastBy?: string;
  /** The points of this round by seat, which a skip takes back. */
  earned?: Record<number, number>;
  /** The players as this round ended a match. */
  standings?: PlayerView[];
  /** In the order cast. */
  votes?: { seat: number; attempt: Attempt }[];
  /** When the turn clock runs out. */
  deadline?: number;
  /** When the computer suspect moves. */
  computerAt?: number;
  afterSkip?: true;
}

/** What the settings come to, once their list is looked up. */
export interface Source {
  listName: string;
  /** Someone's own list, whose id is a secret. */
  own: boolean;
  language: string;
  /** Whether the computer suspect has no dictionary for the language. */
  blind: boolean;
}

export type Puzzle = PuzzleView & { id: string };

/** The whole of a room, as it is stored. Its times are on the game clock, which stops while no server runs. */
export interface Room {
  format: typeof ROOM_FORMAT;
  code: string;
  /** Rises with every change to the game. Someone connecting is no such change. */
  version: number;
  settings: Settings;
  source: Source;
  seats: Seat[];
  nextSeat: number;
  host: number;
  locked: boolean;
  deck: Deck;
  round: RoomRound;
  /** The suspect whose turn it is. */
  turn: number;
  /** The number of the match's first round, moved up by each skipped round. */
  matchFrom: number;
  left?: string;
  puzzle?: Puzzle;
}

export function withRound(room: Room, change: Partial<RoomRound>): Room {
  return { ...room, round: { ...room.round, ...change } };
}

export function withSeat(room: Room, id: number, change: Partial<Seat>): Room {
  return { ...room, seats: room.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)) };
}

export function seatOf(room: Room, id: number | undefined): Seat | undefined {
  return room.seats.find((seat) => seat.id === id);
}

export function judgeOf(room: Room): Seat | undefined {
  return room.seats.find((seat) => seat.role === 'judge');
}

export function humanSuspects(room: Room): Seat[] {
  return room.seats.filter((seat) => seat.role === 'suspect' && !seat.computer);
}

/** The suspects of this round. */
export function playing(room: Room): Seat[] {
  return room.seats.filter((seat) => seat.role === 'suspect' && !seat.waiting);
}

export function isPresent(seat: Seat): boolean {
  return seat.presence === 'here' || seat.presence === 'dropped';
}

export function isGone(seat: Seat | undefined): boolean {
  return !seat || seat.presence === 'gone' || seat.left === true;
}

export function isOver({ round }: Room): boolean {
  return round.status === 'won' || round.status === 'lost';
}

/** Whether a suspect has acted in a round that is still going. */
export function isUnderWay({ round }: Room): boolean {
  return round.status === 'guessing' && Boolean(round.play?.moves.length || round.votes?.length);
}

export function isMatchOver(room: Room): boolean {
  const { rounds } = room.settings;
  return rounds > 0 && isOver(room) && room.round.number - room.matchFrom + 1 >= rounds;
}
