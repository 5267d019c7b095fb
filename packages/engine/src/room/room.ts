import { newDeck } from '../deck.ts';
import type { Entry } from '../list.ts';
import { problem, refusal } from '../refusals.ts';
import { Refusal } from '../result.ts';
import type { Action, Command, Role } from './command.ts';
import { configure } from './configure.ts';
import { dealPhrase, nextRound, openRound, setPhrase, startGuessing } from './dealing.ts';
import { attempt, closeVote, forgiveMiss, giveClue } from './guessing.ts';
import { whyNot } from './permissions.ts';
import { type Attendance, withAttendance } from './presence.ts';
import { addSeat, leave, type Newcomer, remove, seatComputer, seatNewcomer, sit } from './seating.ts';
import { CLASS_SETTINGS, DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { fireTimers, settle } from './settle.ts';
import {
  CREATOR,
  type Puzzle,
  ROOM_FORMAT,
  type Room,
  type Seat,
  seatOf,
  withRound,
  withSeat,
} from './state.ts';
import type { World } from './world.ts';

/** How many of a seat's command ids are kept. */
export const RECENT_COMMANDS = 64;

export interface RoomPlan {
  code: string;
  /** Decides the order of the deck, so it must not be guessable. */
  seed: string;
  creator: Newcomer & { role: Role };
  settings: Partial<Settings>;
  /** Makes it a room for one fixed phrase. */
  fixed?: { puzzle: Puzzle; entry: Entry };
}

export async function createRoom({ code, seed, creator, fixed, ...plan }: RoomPlan, world: World) {
  const settings = { ...DEFAULT_SETTINGS, ...(plan.settings.classroom && CLASS_SETTINGS), ...plan.settings };
  if (creator.role === 'judge' && settings.judge !== 'human') {
    throw refusal('no_judge_seat', settings.judge);
  }
  const empty: Room = {
    format: ROOM_FORMAT,
    code,
    version: 1,
    settings,
    source: await world.describe(settings),
    seats: [],
    nextSeat: CREATOR,
    host: CREATOR,
    locked: false,
    deck: newDeck(seed),
    round: { number: 1, status: 'choosing' },
    turn: 0,
    matchFrom: 1,
    puzzle: fixed?.puzzle,
  };
  const room = addSeat(empty, creator, world);
  if (fixed) return settle(startGuessing(room, fixed.entry), world);
  // A class waits for its teacher's `deal`, or the first pupil's guess would make latecomers of the rest.
  const waits = settings.classroom && creator.role === 'spectator';
  return settle(waits ? room : await openRound(room, { number: 1 }, world), world);
}

async function advance(room: Room, world: World): Promise<Room> {
  return { ...(await settle(room, world)), version: room.version + 1 };
}

export async function joinRoom(room: Room, newcomer: Newcomer, world: World): Promise<Room> {
  return advance(seatNewcomer(room, newcomer, world), world);
}

function act(room: Room, seat: Seat, action: Action, world: World): Room | Promise<Room> {
  switch (action.type) {
    case 'setPhrase':
      return setPhrase(room, seat, action, world);
    case 'draw':
      return dealPhrase(room, world, seat);
    case 'deal':
      return dealPhrase(room, world);
    case 'clue':
      return giveClue(room, action.clue, world);
    case 'forgive':
      return forgiveMiss(room);
    case 'guess':
      return attempt(room, seat, { kind: 'letter', letter: action.letter }, world);
    case 'solve':
      return attempt(room, seat, { kind: 'solve', phrase: action.phrase }, world);
    case 'hint':
      return attempt(room, seat, { kind: 'hint' }, world);
    case 'closeVote':
      return closeVote(room, world);
    case 'verdict':
      return withRound(room, { verdict: action.judge });
    case 'next':
    case 'skip':
      return nextRound(room, world);
    case 'sit':
      return sit(room, seat, action.role);
    case 'leave':
      return leave(room, seat);
    case 'remove':
      return remove(room, action.player);
    case 'seatComputer':
      return seatComputer(room, action.level);
    case 'settings':
      return configure(room, action.settings, world);
    case 'lock':
      return { ...room, locked: action.locked };
  }
}

export const UNSEATED = problem('unseated');

/** The seat that a connection acts for. */
export function actingSeat(room: Room, id: number | undefined): Seat {
  const seat = seatOf(room, id);
  if (seat) return seat;
  throw id === undefined ? refusal('spectator') : Refusal.of(UNSEATED);
}

/** The room after a command: the same room if it was applied before. Throws a Refusal otherwise. */
export async function applyCommand(room: Room, seatId: number | undefined, command: Command, world: World) {
  const seat = actingSeat(room, seatId);
  // Before the round is checked, since the command may itself have ended that round.
  if (seat.recent.includes(command.id)) return room;
  if (command.round !== room.round.number) {
    throw refusal('wrong_round', command.round, room.round.number);
  }
  const objection = whyNot(room, seat, command.type);
  if (objection) throw Refusal.of(objection);
  const recent = [...seat.recent.slice(1 - RECENT_COMMANDS), command.id];
  return advance(await act(withSeat(room, seat.id, { recent }), seat, command, world), world);
}

/** Brings a room up to date with the clock and with who is connected: the same room if it already is. */
export async function tend(room: Room, attendance: Attendance, world: World): Promise<Room> {
  const attended = withAttendance(room, attendance, world.now());
  const tended = await settle(await fireTimers(await settle(attended, world), world), world);
  return tended === attended ? attended : { ...tended, version: room.version + 1 };
}
