import type { Room } from '../stored/room.ts';
import type { Scoreboard } from '../stored/round.ts';
import type { Seat } from '../stored/seat.ts';
import { guessingNameIn, guessingOf } from './guessing/ways.ts';
import { isRemovable } from './leaving.ts';
import { listPlaceOf } from './list-place.ts';
import { isMatchOver, matchLength, roundInMatch, scoreboardOf } from './match.ts';
import { isUnhurried, modeOf, takesWatchers } from './modes/modes.ts';
import { allowed } from './permissions.ts';
import { leadersOf, placesOf, teamScoresOf } from './results/ranking.ts';
import { progressOf, roundView, roundViewFor } from './round-view.ts';
import { runView } from './run.ts';
import { openRequests } from './seat-requests.ts';
import { freeSeats } from './seating.ts';
import { dealtRound, isOver } from './state/phases.ts';
import { CREATOR, nameOf, seatOf, withNames } from './state/seats.ts';
import type { FinishedRoundView, PlayerView, PuzzleView, View } from './view-shape.ts';

function playersView({ lines, rankedBy }: Scoreboard, room: Room): PlayerView[] {
  const named = withNames(room, lines);
  const places = placesOf(
    named.map(([line]) => line),
    rankedBy,
  );
  const raced = guessingOf(room).sharesBoard ? undefined : dealtRound(room);
  return named.map(
    ([{ id, role, wins, losses, points, team, connected, waiting, computer: level }, name]) => {
      const computer = level && { level, blind: room.source.blind };
      const progress = raced && role === 'suspect' ? progressOf(raced, id) : undefined;
      return {
        id,
        name,
        role,
        wins,
        losses,
        points,
        place: places.get(id),
        team,
        progress,
        connected,
        waiting,
        computer,
      };
    },
  );
}

export function puzzleView({ puzzle }: Room): PuzzleView | undefined {
  if (!puzzle) return undefined;
  return puzzle.kind === 'daily'
    ? { kind: 'daily', date: puzzle.date }
    : { kind: 'challenge', by: puzzle.by };
}

function assignmentView({ assignment }: Room): View['assignment'] {
  return assignment && { id: assignment.id, due: assignment.due, practice: assignment.practice };
}

function drillView({ drill }: Room): View['drill'] {
  return drill && { boards: drill.boards.length, spellings: drill.spellings.length, letters: drill.letters };
}

function pairingView({ pairing }: Room, now: number): View['pairing'] {
  if (!pairing) return undefined;
  const { since, movedTo, forfeit } = pairing;
  return since === undefined ? { forfeit } : { waited: Math.max(0, now - since), movedTo };
}

/** Where the match stands and, once it is over, how it ended. */
export function matchView(room: Room): NonNullable<FinishedRoundView['closing']> {
  const round = roundInMatch(room);
  const rounds = matchLength(room);
  if (rounds === 0 || round < 1) return {};
  const match = { round, of: Math.max(rounds, round), over: isMatchOver(room) };
  const closing = isOver(room) ? room.round.standings : undefined;
  if (!closing) return { match };
  const standings = playersView(closing, room);
  const stayed = room.pairing?.forfeit && standings.filter(({ place }) => place).map(({ name }) => name);
  return {
    match: { ...match, winners: stayed ?? leadersOf(standings) },
    standings,
    rankedBy: closing.rankedBy,
    teams: teamScoresOf(standings),
  };
}

function requestsView(room: Room): View['you']['requests'] {
  const open = openRequests(room);
  if (open.length === 0) return undefined;
  return open.map(({ id, name }) => ({ id, name: room.settings.dealtNames ? undefined : name }));
}

function youView(room: Room, seat: Seat, now: number): View['you'] {
  const hides = modeOf(room).hides(room, seat, now);
  const { role, id } = seat;
  const can = allowed(room, seat);
  const hidden = hides.length > 0 ? hides : undefined;
  if (id !== room.host) return { role, id, can, hidden };
  const removable = room.seats.filter((other) => other !== seat && isRemovable(room, other));
  return {
    role,
    id,
    can,
    hidden,
    host: true,
    requests: requestsView(room),
    removable: removable.map(({ id }) => id),
    former: room.former?.filter(({ computer }) => !computer).map(({ id, name }) => ({ id, name })),
    listPlace: listPlaceOf(room),
    // It may have the id of their own list.
    nextSettings: room.nextSettings?.by === seat.id ? room.nextSettings.change : undefined,
  };
}

/** A view's fields in parts, each of which is one object for all who see it alike. */
export type ViewParts = [Omit<View, 'round' | 'you'>, Pick<View, 'round'>, Pick<View, 'you'>];

const SPECTATOR: Pick<View, 'you'> = { you: { role: 'spectator', can: [] } };

/**
 * All that leaves the server about a room, field by field. The result gives the view of one seat or, with no
 * seat, a spectator's.
 */
export function viewPartsOf(room: Room, now: number): (seatId?: number) => ViewParts {
  const mode = modeOf(room);
  const host = seatOf(room, room.host);
  const scoreboard = scoreboardOf(room);
  const closing = matchView(room);
  const common: ViewParts[0] = {
    version: room.version,
    code: room.code,
    mode: mode.name,
    traits: mode.traits,
    lesson: mode.isLesson(room.settings) || undefined,
    guessing: guessingNameIn(room),
    players: playersView(scoreboard, room),
    rankedBy: closing.rankedBy ?? scoreboard.rankedBy,
    host: host && { id: host.id, name: host.name },
    creator: CREATOR,
    freeSeats: freeSeats(room),
    asking: requestsView(room)?.map(({ id }) => id),
    unhurried: isUnhurried(room) || undefined,
    locked: room.locked,
    settings: room.source.own ? { ...room.settings, list: undefined } : room.settings,
    listName: room.source.listName,
    standInList: room.source.standInList,
    listLanguage: room.source.listLanguage,
    teams: closing.standings ? closing.teams : teamScoresOf(scoreboard.lines),
    match: closing.match,
    standings: closing.standings,
    puzzle: puzzleView(room),
    assignment: assignmentView(room),
    drill: drillView(room),
    pairing: pairingView(room, now),
    run: runView(room),
    closed: takesWatchers(room) ? undefined : true,
    left: nameOf(room, room.lastLeaver),
    removed: room.removed,
  };
  const shared = { round: roundView(room, now) };
  const watched: ViewParts = [common, shared, SPECTATOR];
  return (seatId) => {
    const seat = seatOf(room, seatId);
    if (!seat) return watched;
    const round = roundViewFor(room, seat, shared.round);
    return [common, round === shared.round ? shared : { round }, { you: youView(room, seat, now) }];
  };
}

export function viewsOf(room: Room, now: number): (seatId?: number) => View {
  const partsOf = viewPartsOf(room, now);
  return (seatId) => Object.assign({}, ...partsOf(seatId));
}
