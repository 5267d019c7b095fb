import { alphabetFor, standingOf } from '../round.ts';
import { rulesOf } from './dealing.ts';
import { allowed } from './permissions.ts';
import { freeSeats } from './seating.ts';
import { CREATOR, isMatchOver, isOver, type Room, seatOf } from './state.ts';
import { awaited, tally } from './turns.ts';
import type { PlayerView, PuzzleView, RoundView, View } from './view-shape.ts';

export function playersOf({ seats, source }: Room): PlayerView[] {
  const players: PlayerView[] = [];
  for (const { id, name, role, wins, losses, points, presence, waiting, computer: level } of seats) {
    if (role === 'spectator') continue;
    const computer = level && { level, blind: source.blind };
    players.push({ id, name, role, wins, losses, points, connected: presence === 'here', waiting, computer });
  }
  return players;
}

function mysteryOf({ round: { thinker, verdict } }: Room): RoundView['mystery'] {
  if (!thinker?.mystery) return undefined;
  return verdict ? { verdict, judge: thinker.dodges ? 'clever' : 'honest' } : {};
}

function roundOf(room: Room, now: number): RoundView {
  const { number, status, play, clue, furtherClues, lastBy, votes, deadline, afterSkip } = room.round;
  const rules = play ?? rulesOf(room);
  const standing = play && standingOf(play);
  const last = play?.moves.at(-1);
  return {
    number,
    status,
    board: standing?.board ?? '',
    wrong: standing?.wrong ?? [],
    missesLeft: standing?.missesLeft ?? rules.misses,
    turn: standing?.turn ?? 1,
    phrase: isOver(room) ? play?.phrase : undefined,
    missLimit: rules.misses,
    language: rules.language,
    accents: rules.accents,
    keyboard: alphabetFor(rules).keys,
    hits: standing?.hits ?? [],
    wrongPhrases: standing?.wrongPhrases ?? [],
    clue,
    furtherClues,
    last: play && last && { number: play.moves.length, by: lastBy, ...last },
    awaited: awaited(room).map(({ id }) => id),
    votes: votes && tally(room),
    timeLeft: deadline === undefined ? undefined : Math.max(0, deadline - now),
    mystery: mysteryOf(room),
    afterSkip,
  };
}

function puzzleOf({ puzzle }: Room): PuzzleView | undefined {
  if (!puzzle) return undefined;
  return puzzle.kind === 'daily'
    ? { kind: 'daily', date: puzzle.date }
    : { kind: 'challenge', by: puzzle.by };
}

export function matchOf(room: Room): View['match'] {
  const round = room.round.number - room.matchFrom + 1;
  const { rounds } = room.settings;
  return rounds > 0 && round > 0 ? { round, of: rounds, over: isMatchOver(room) } : undefined;
}

/**
 * All that leaves the server about a room, field by field. The result gives the view of one seat or, with no
 * seat, a spectator's; what they share is built once.
 */
export function viewsOf(room: Room, now: number): (seatId?: number) => View {
  const host = seatOf(room, room.host);
  const shared: View = {
    version: room.version,
    code: room.code,
    you: { role: 'spectator', can: [] },
    players: playersOf(room),
    host: host && { id: host.id, name: host.name },
    creator: CREATOR,
    freeSeats: freeSeats(room),
    locked: room.locked,
    settings: room.source.own ? { ...room.settings, list: undefined } : room.settings,
    listName: room.source.listName,
    round: roundOf(room, now),
    match: matchOf(room),
    standings: isMatchOver(room) ? room.round.standings : undefined,
    puzzle: puzzleOf(room),
    left: room.left,
  };
  return (seatId) => {
    const seat = seatOf(room, seatId);
    if (!seat) return shared;
    const you = { role: seat.role, id: seat.id, host: seat === host || undefined, can: allowed(room, seat) };
    if (seat.id !== room.round.setBy) return { ...shared, you };
    return { ...shared, you, round: { ...shared.round, phrase: room.round.play?.phrase } };
  };
}
