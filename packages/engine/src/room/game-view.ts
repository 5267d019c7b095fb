import type { Room } from '../stored/room.ts';
import type { Person, Seat } from '../stored/seat.ts';
import { listIdOf } from '../stored/settings.ts';
import { awaited } from './guessing/ways.ts';
import { isMatchOver } from './match.ts';
import { isUnhurried, modeOf } from './modes/modes.ts';
import { openRequests } from './seat-requests.ts';
import { isGuessing, isOver } from './state/phases.ts';
import { CREATOR, departed, hasPlayed, judgeOf, regulars, seatOf } from './state/seats.ts';
import { puzzleView } from './view.ts';
import type { GameView } from './view-shape.ts';

const NAMED = 3;

/** Between the rounds of a duel either player may go on, but only the next judge gets the game any further. */
function toMove(room: Room): (Seat | undefined)[] {
  if (isGuessing(room) && isUnhurried(room)) return regulars(room).filter(({ role }) => role === 'suspect');
  if (!isOver(room)) return awaited(room);
  return isUnhurried(room) && !isMatchOver(room) ? [judgeOf(modeOf(room).passJudgeRole(room))] : [];
}

/** Whom a game was with, once they have all left. Someone with a score goes before one who only looked in. */
function formerPlayers(room: Room, seat: Seat): Person[] {
  const left = departed(room).filter(
    ({ id }) => id !== seat.id && (id !== CREATOR || seatOf(room, id)?.hasLeft),
  );
  const played = left.some(hasPlayed) ? left.filter(hasPlayed) : left;
  return modeOf(room).traits.ranked ? played : played.slice(-1);
}

export function gameView(room: Room, seat: Seat): GameView {
  const seated = (isUnhurried(room) ? regulars(room) : room.seats).filter(
    ({ id, role }) => id !== seat.id && role !== 'spectator',
  );
  const players = seated.length > 0 ? seated : formerPlayers(room, seat);
  const others = players.filter(({ computer }) => !computer);
  const mode = modeOf(room);
  const [opponent] =
    (!mode.traits.ranked || isUnhurried(room)) && players.length === 1 && seat.role !== 'spectator'
      ? players
      : [];
  // A lesson or a party that has broken up waits for nobody.
  const goesOn =
    isUnhurried(room) || seated.some(({ presence, computer }) => !computer && presence !== 'gone');
  const movers = goesOn ? toMove(room) : [];
  const whose = movers.some((mover) => mover?.id === seat.id) ? 'yours' : 'theirs';
  return {
    code: room.code,
    mode: mode.name,
    solo: mode.traits.solo,
    sharedScreen: mode.traits.sharedScreen,
    listName: room.source.listName,
    list: room.source.own ? undefined : (room.source.standInList ?? listIdOf(room.settings)),
    puzzle: puzzleView(room),
    others: others.slice(0, NAMED).map(({ name }) => name),
    otherCount: others.length,
    computer: players.length > others.length || undefined,
    score: opponent && { own: seat.wins, other: opponent.wins },
    move: movers.length > 0 ? whose : undefined,
    finished: isMatchOver(room) || room.run?.over || (mode.traits.oneRound && isOver(room)) || undefined,
    teaching: (seat.id === CREATOR && (mode.traits.taught || room.source.own)) || undefined,
    asking: (room.host === seat.id && openRequests(room).length) || undefined,
  };
}
