import { clueOf, type Entry } from '../list.ts';
import { readClue } from '../phrase.ts';
import { unwrap } from '../result.ts';
import { alphabetFor, type RoundRules, startRound } from '../round.ts';
import { withoutComputer } from './seating.ts';
import { mayDodge } from './settings.ts';
import {
  CREATOR,
  humanSuspects,
  isGone,
  isMatchOver,
  isOver,
  judgeOf,
  type Room,
  type RoomRound,
  type Seat,
  withRound,
  withSeat,
} from './state.ts';
import { seatAfter } from './turns.ts';
import { checkManners, type World } from './world.ts';

export function rulesOf({ source, settings }: Pick<Room, 'source' | 'settings'>): RoundRules {
  return { language: source.language, accents: settings.accents, misses: settings.misses };
}

export function startGuessing(room: Room, { phrase, clue }: Entry, more: Partial<RoomRound> = {}): Room {
  const play = unwrap(startRound(phrase, rulesOf(room)));
  const started = withRound(room, { ...more, status: 'guessing', play, clue: clue || undefined });
  if (!room.settings.oneScreen) return started;
  // The screen is about to be handed over, so it must not know the phrase.
  return withRound(withSeat(started, CREATOR, { role: 'suspect' }), { setBy: undefined });
}

/** A typed phrase and its clue, as the game keeps them. */
export function readEntry(
  room: Pick<Room, 'source' | 'settings'>,
  typed: Entry,
  world: Pick<World, 'isOffensive'>,
): Entry {
  const round = unwrap(startRound(typed.phrase, rulesOf(room)));
  const clue = unwrap(readClue(typed.clue ?? '', round.phrase, alphabetFor(round)));
  checkManners(room, round.phrase, 'phrase', world);
  checkManners(room, clue, 'clue', world);
  return { phrase: round.phrase, clue: clue || undefined };
}

export function setPhrase(room: Room, judge: Seat, typed: Entry, world: World): Room {
  return startGuessing(room, readEntry(room, typed, world), { setBy: judge.id });
}

/** Deals from the room's list. Only a judge who asked for it is told the phrase. */
export async function dealPhrase(room: Room, world: World, judge?: Seat): Promise<Room> {
  const { settings } = room;
  const { entry, deck, list, source } = await world.deal(settings, room.deck);
  const dealt = { ...room, deck, source };
  if (!mayDodge(settings)) {
    const clue = clueOf(entry, alphabetFor(rulesOf(dealt)));
    return startGuessing(dealt, { phrase: entry.phrase, clue }, { list, setBy: judge?.id });
  }
  const mystery = settings.judge === 'mystery';
  const thinker = { cunning: settings.cunning, mystery, dodges: !mystery || world.random() < 0.5 };
  return startGuessing(dealt, { phrase: entry.phrase }, { list, thinker });
}

export function withScoresCleared(room: Room): Room {
  return { ...room, seats: room.seats.map((seat) => ({ ...seat, wins: 0, losses: 0, points: 0 })) };
}

/** Opens a round: a human judge is to choose, and any other deals at once. */
export async function openRound(room: Room, round: Pick<RoomRound, 'number' | 'afterSkip'>, world: World) {
  const seats = room.seats.map((seat) => ({ ...seat, waiting: undefined }));
  const opened: Room = { ...room, seats, round: { ...round, status: 'choosing' } };
  if (room.settings.judge !== 'human') return dealPhrase(opened, world);
  return room.settings.oneScreen ? withSeat(opened, CREATOR, { role: 'judge' }) : opened;
}

function passJudgeRole(room: Room): Room {
  const { judge: kind, swap, oneScreen } = room.settings;
  if (kind !== 'human' || !swap || oneScreen) return room;
  const judge = judgeOf(room);
  const suspects = humanSuspects(room).filter((seat) => !isGone(seat));
  // With the judge's seat empty, a lone suspect who took it would have nobody to play.
  const heir =
    judge || suspects.length > 1 ? seatAfter(suspects, judge?.id ?? room.round.setBy ?? 0) : undefined;
  if (!heir) return room;
  return withSeat(judge ? withSeat(room, judge.id, { role: 'suspect' }) : room, heir.id, { role: 'judge' });
}

function withoutEarnings(room: Room): Room {
  const { earned = {} } = room.round;
  const seats = room.seats.map((seat) => ({ ...seat, points: seat.points - (earned[seat.id] ?? 0) }));
  return { ...room, seats };
}

/** Moves on from a round that is over, or skips one that is not. A skipped round does not count. */
export async function nextRound(room: Room, world: World): Promise<Room> {
  const number = room.round.number + 1;
  const skipped = !isOver(room);
  const matchFrom = isMatchOver(room) ? number : room.matchFrom + (skipped ? 1 : 0);
  let next: Room = { ...(skipped ? withoutEarnings(room) : room), matchFrom, left: undefined };
  if (room.settings.rounds > 0 && matchFrom === number) next = withScoresCleared(next);
  if (humanSuspects(next).some((seat) => !isGone(seat))) next = withoutComputer(next);
  return openRound(passJudgeRole(next), { number, afterSkip: skipped || undefined }, world);
}
